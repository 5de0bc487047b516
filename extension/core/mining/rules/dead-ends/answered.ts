// Changes that the next prompt finds wanting.
import { editsFiles, type Exchange, type Find, type Rule } from '../../chat.js';
import { deadEnd } from '../../item.js';
import { says, type Passage } from '../../prose/passage.js';
import { clip, isQuestion } from '../../prose/plain.js';
import { readWording, shareIn } from '../../prose/wording.js';
import { changeFor, changesIn, LONGEST_LINE, sentencesIn, substance, type Change } from './changes.js';
import { asserts, complaintAbout, pastedError, sentencesOf } from './complaints.js';
import { faultTerms, isExcused, openingFault, viewOf } from './runs.js';
import { blames, harmed, incomplete, ownChange, rejects, takesBack } from './verdict-signs.js';

interface Verdict {
  change: Change | undefined;
  /** What came of it, in about so many characters. */
  outcome(room: number): string;
}

type Judge = (exchange: Exchange, next: Exchange, exchanges: Exchange[]) => Verdict | undefined;

/** One reply can carry several signs, and is still one verdict. */
const judged = new WeakSet<Exchange>();

function answeredRule(name: string, strength: number, judge: Judge): Rule {
  const find: Rule['find'] = ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const { answer: turn, said, position } = exchange;
      const next = exchanges[position + 1];
      const verdict = turn && next && !judged.has(exchange) ? judge(exchange, next, exchanges) : undefined;
      if (!turn || !verdict?.change) return [];
      judged.add(exchange);
      const { text } = verdict.change;
      // So that no later rule reports the same words as done.
      const passage = said.find((each) => each.text.includes(text.slice(1, 40)));
      return [{ ...deadEnd(text, verdict.outcome(LONGEST_LINE - text.length)), turn, exchange, passage }];
    });
  return { name, strength, find };
}

const quoted = ({ text }: { text: string }, length: number): string =>
  `“${clip(text.replace(/[.:：。]$/, ''), length)}”`;

const labelled =
  (label: string, words: Passage): Verdict['outcome'] =>
  (room) =>
    `${label}: ${quoted(words, room - label.length)}`;

/** A longer prompt often asks for several things. */
const asksOneThing = ({ typed }: Exchange): boolean => typed.length <= 2;

/** In a script without spaces, every pair of characters counts as a topic word. */
const namesFault = (reply: Passage): boolean =>
  faultTerms(reply).length >= (/[\u3040-\ud7af]/.test(reply.text) ? 5 : 3);

function namedAgain(exchange: Exchange, reply: Passage): Verdict {
  const [named, asked] = [faultTerms(reply), exchange.typed.flatMap(faultTerms)];
  const same = shareIn(asked, named) >= 0.5 || shareIn(named, asked) > 0.5;
  return { change: changeFor(exchange, named, same && asksOneThing(exchange)), outcome: labelled('User', reply) };
}

/** "Still the same" is readable only beside the fault. */
function deniedBarely(exchange: Exchange, reply: Passage, exchanges: Exchange[]): Verdict | undefined {
  const [named, fault] = [faultTerms(reply), openingFault(exchange, exchanges)];
  const takenUp = named.filter((term) =>
    exchanges[exchange.position + 1]?.said.some(({ terms }) => terms.includes(term)),
  );
  // Even two words can name another fault, and the next answer then speaks of them.
  if (!fault || (takenUp.length > 1 && !shareIn(named, fault.terms))) return undefined;
  const denial = quoted(reply, 50);
  return {
    change: changeFor(exchange, [...new Set([...named, ...faultTerms(fault)])], asksOneThing(exchange)),
    outcome: (room) => `Did not solve ${quoted(fault, room - denial.length - 20)}. User: ${denial}`,
  };
}

export const contradictedFix = answeredRule('contradicted-fix', 2.2, (exchange, next, exchanges) => {
  const reply = complaintAbout(exchange, next);
  if (!reply || isExcused(next, exchanges[next.position + 1])) return undefined;
  if (reply === pastedError(next)) {
    const change = changeFor(exchange, faultTerms(reply), asksOneThing(exchange));
    return { change, outcome: labelled('Same error again', reply) };
  }
  return namesFault(reply) ? namedAgain(exchange, reply) : deniedBarely(exchange, reply, exchanges);
});

const objection = (exchange: Exchange, reply: Passage): Verdict => ({
  change: changeFor(exchange, faultTerms(reply), true),
  outcome: labelled('User', reply),
});

/** The user asks for the last change to be taken back, and the agent acts on it. */
export const undoneOnRequest = answeredRule('undone-on-request', 2.2, (exchange, { typed: [reply], answer }) => {
  const asked = reply && says(reply, 'undid') && !says(reply, 'hedge', 'temporary', 'asks');
  return asked && (editsFiles(answer) || answer?.commands.length) ? objection(exchange, reply) : undefined;
});

/** The user says that the last change did harm. */
export const harmfulChange = answeredRule('harmful-change', 2.2, (exchange, { typed: [reply] }) =>
  reply && harmed(reply.text) && !isQuestion(reply.text) && asserts(reply) ? objection(exchange, reply) : undefined,
);

const retracts = (text: string): boolean =>
  Boolean(takesBack(text) ?? (ownChange(text) && blames(text))) && !says(readWording(text), 'hedge', 'temporary');

/** After a report of a fault, the agent opens by blaming its last change or by taking it back. */
export const retractedChange = answeredRule('retracted-change', 2.2, (exchange, next) => {
  const report =
    pastedError(next) ?? next.typed.slice(0, 2).find((each) => says(each, 'failure', 'persists', 'objects'));
  const view = report ? viewOf(next) : '';
  if (!report || !next.answer || !(ownChange(view) ?? takesBack(view)) || incomplete(view)) return undefined;
  const admission = sentencesIn(next.answer, 0, view.length).find(({ text }) => retracts(text));
  if (!admission || faultTerms(report).length < 2) return undefined;
  return {
    change: changeFor(exchange, substance(admission.text).terms, asksOneThing(exchange)),
    outcome(room) {
      const user = `User: ${quoted(report, room / 2)}.`;
      return `${user} Agent: ${quoted(admission, room - user.length - 10)}`;
    },
  };
});

/** The user objects to something that the agent brought in unasked, and names it. */
export const rejectedApproach = answeredRule('rejected-approach', 2, ({ typed, answer }, { typed: [reply] }) => {
  const sentence =
    reply && rejects(reply.text) && sentencesOf(reply).find((each) => rejects(each.text) && asserts(each));
  const sign = sentence && rejects(sentence.text);
  if (!sentence || !sign || !answer) return undefined;
  // What follows the next comma is more often what the user wants instead.
  const [object = ''] = sentence.text.slice(sign.index + sign[0].length).split(/[,;，]| (?:but|instead|just) /, 1);
  const named = substance(object).terms.filter((term) => !typed.some(({ terms }) => terms.includes(term)));
  const change = changesIn(answer).find(({ terms }) => shareIn(named, terms) >= 0.5);
  return { change, outcome: labelled('Rejected by the user', sentence) };
});
