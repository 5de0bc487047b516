// Changes that the next prompt finds wanting.
import { editsFiles, type Exchange, type Find, type Rule } from '../../chat.js';
import { deadEnd } from '../../item.js';
import { says, type Passage } from '../../prose/passage.js';
import { clip, isQuestion } from '../../prose/plain.js';
import { readWording, shareIn } from '../../prose/wording.js';
import { adds, onlyProbes, removes } from './change-signs.js';
import {
  ANY_OF,
  objectOf,
  changeFor,
  changesIn,
  LONGEST_LINE,
  sentencesIn,
  substance,
  type Change,
} from './changes.js';
import { asserts, complaintAbout, pastedError, sentencesOf } from './complaints.js';
import { changesAgain, faultTerms, isExcused, openingFault, reportIn, viewOf } from './runs.js';
import {
  blames,
  concedes,
  supposes,
  harmed,
  incomplete,
  ownChange,
  pointsFurtherBack,
  progressed,
  rejects,
  saysNo,
  takesBack,
} from './verdict-signs.js';

interface Verdict {
  change: Change | undefined;
  /** What came of it, in about so many characters. */
  outcome(room: number): string;
}

type Judge = (exchange: Exchange, next: Exchange, exchanges: Exchange[]) => Verdict | undefined;

/** One reply can carry several signs, and is still one verdict. */
const judged = new WeakSet<Exchange>();

/** The latest of each rule: more than a session hands on. It bounds the work on a long one. */
const MOST_VERDICTS = 30;

function answeredRule(name: string, strength: number, judge: Judge): Rule {
  const find: Rule['find'] = ({ exchanges }) => {
    const finds: Find[] = [];
    for (let at = exchanges.length - 2, room = MOST_VERDICTS; at >= 0 && room > 0; at--) {
      const [exchange, next] = [exchanges[at], exchanges[at + 1]];
      if (!exchange?.answer || !next || judged.has(exchange)) continue;
      const verdict = judge(exchange, next, exchanges);
      if (verdict) room--;
      if (!verdict?.change) continue;
      judged.add(exchange);
      const { text } = verdict.change;
      // So that no later rule reports the same words as done.
      const passage = exchange.said.find((each) => each.text.includes(text.slice(1, 40)));
      const outcome = verdict.outcome(LONGEST_LINE - text.length);
      finds.unshift({ ...deadEnd(text, outcome), turn: exchange.answer, exchange, passage });
    }
    return finds;
  };
  return { name, strength, find };
}

const quoted = ({ text }: { text: string }, length: number): string =>
  `“${clip(text.replace(/[.:：。]$/, ''), length)}”`;

const labelled =
  (label: string, words: Passage): Verdict['outcome'] =>
  (room) =>
    `${label}: ${quoted(words, room - label.length)}`;

const unsolved =
  (fault: Passage, witness: string): Verdict['outcome'] =>
  (room) =>
    `Did not solve ${quoted(fault, room - witness.length - 16)}. ${witness}`;

const exchanged =
  (report: Passage, admission: { text: string }): Verdict['outcome'] =>
  (room) => {
    const user = `User: ${quoted(report, room / 2)}.`;
    return `${user} Agent: ${quoted(admission, room - user.length - 10)}`;
  };

/** A longer prompt often asks for several things. */
const anyOf = ({ typed }: Exchange, sure: boolean, most: number): number =>
  sure && typed.length <= 2 ? most : ANY_OF.none;

/** In a script without spaces, every pair of characters counts as a topic word. */
const namesFault = (reply: Passage): boolean =>
  faultTerms(reply).length >= (/[\u3040-\ud7af]/.test(reply.text) ? 5 : 3);

function namedAgain(exchange: Exchange, reply: Passage): Verdict {
  const [named, asked] = [faultTerms(reply), exchange.typed.flatMap(faultTerms)];
  const same = shareIn(asked, named) >= 0.5 || shareIn(named, asked) > 0.5;
  return { change: changeFor(exchange, named, anyOf(exchange, same, ANY_OF.failed)), outcome: labelled('User', reply) };
}

/** "Still the same" is readable only beside the fault. */
function deniedBarely(exchange: Exchange, reply: Passage, exchanges: Exchange[]): Verdict | undefined {
  const [named, fault] = [faultTerms(reply), openingFault(exchange, exchanges)];
  const next = exchanges[exchange.position + 1];
  const takenUp = named.filter((term) => next?.said.some(({ terms }) => terms.includes(term)));
  // Even two words can name another fault, and the next answer then speaks of them.
  if (!fault || (takenUp.length > 1 && !shareIn(named, fault.terms))) return undefined;
  // Nothing shows that an error which is pasted only now was there before.
  const error = next && pastedError(next);
  if (error && !says(fault, 'failure') && shareIn(faultTerms(fault), error.terms) < 0.3) return undefined;

  return {
    change: changeFor(exchange, [...new Set([...named, ...faultTerms(fault)])], anyOf(exchange, true, ANY_OF.failed)),
    outcome: unsolved(fault, `User: ${quoted(reply, 50)}`),
  };
}

export const contradictedFix = answeredRule('contradicted-fix', 2.2, (exchange, next, exchanges) => {
  const reply = complaintAbout(exchange, next);
  if (!reply || isExcused(next, exchanges[next.position + 1])) return undefined;
  if (reply.origin === 'machine') {
    // A much shorter log has lost some errors, and the changes for those did their work.
    const whole = reply.turn.text.length > (exchange.prompt?.text.length ?? 0) * 0.6;
    const change = changeFor(exchange, readWording(reply.text).terms, anyOf(exchange, whole, ANY_OF.failed));
    return { change, outcome: labelled('Same error again', reply) };
  }
  return namesFault(reply) ? namedAgain(exchange, reply) : deniedBarely(exchange, reply, exchanges);
});

/** The reply was a screenshot, or in words unknown here, but the agent then grants that the fault is still there. */
export const concededFailure = answeredRule('conceded-failure', 2, (exchange, next, exchanges) => {
  const opening = viewOf(next).slice(0, 200);
  if (!next.answer || !concedes(opening) || complaintAbout(exchange, next)) return undefined;
  // The errors differ, or the reply would be a complaint.
  if ((pastedError(exchange) && pastedError(next)) ?? isExcused(next, exchanges[next.position + 1])) return undefined;
  const concession = sentencesIn(next.answer, 0, opening.length).find(({ text }) => concedes(text) && !supposes(text));
  const fault = openingFault(exchange, exchanges);
  if (!concession || !fault) return undefined;
  const change = changeFor(exchange, faultTerms(fault), anyOf(exchange, true, ANY_OF.failed));
  return { change, outcome: unsolved(fault, `Agent: ${quoted(concession, 80)}`) };
});

const objection = (exchange: Exchange, reply: Passage): Verdict => ({
  change: changeFor(exchange, faultTerms(reply), ANY_OF.blamed),
  outcome: labelled('User', reply),
});

/** The user asks for the last change to be taken back, and the agent acts on it. */
export const undoneOnRequest = answeredRule('undone-on-request', 2.2, (exchange, { typed: [reply], answer }) => {
  const asked =
    reply && says(reply, 'undid') && !says(reply, 'hedge', 'temporary', 'asks') && !pointsFurtherBack(reply.text);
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
  const report = reportIn(next);
  const view = report ? viewOf(next) : '';
  if (!report || !next.answer || !(ownChange(view) ?? takesBack(view)) || incomplete(view)) return undefined;
  const admission = sentencesIn(next.answer, 0, view.length).find(({ text }) => retracts(text));
  if (!admission || faultTerms(report).length < 2) return undefined;
  return {
    change: changeFor(exchange, substance(admission.text).terms, ANY_OF.blamed),
    outcome: exchanged(report, admission),
  };
});

/** The user objects to something that the agent brought in unasked, and names it. */
export const rejectedApproach = answeredRule('rejected-approach', 2, ({ typed, answer }, { typed: [reply] }) => {
  const sentence =
    reply && rejects(reply.text) && sentencesOf(reply).find((each) => rejects(each.text) && asserts(each));
  if (!sentence || !answer) return undefined;
  const named = substance(objectOf(sentence.text, rejects)).terms.filter(
    (term) => !typed.some(({ terms }) => terms.includes(term)),
  );
  const change = changesIn(answer).find(({ terms }) => shareIn(named, terms) >= 0.5);
  return { change, outcome: labelled('Rejected by the user', sentence) };
});

/** The user says no to the last change and what they wanted, and the agent does the work again. */
export const redoneOnObjection = answeredRule('redone-on-objection', 2, (exchange, next) => {
  const [reply] = next.typed;
  if (!reply || !saysNo(reply.text) || isQuestion(reply.text) || !changesAgain(next)) return undefined;
  // That "no" declines an offer.
  if (says(readWording(exchange.answer?.text.slice(-250) ?? ''), 'offer') || progressed(reply.text)) return undefined;
  const [named, asked] = [faultTerms(reply), exchange.typed.flatMap(faultTerms)];
  if (named.length < 2 || incomplete(viewOf(next))) return undefined;
  const change = changeFor(exchange, named, anyOf(exchange, shareIn(named, asked) > 0, ANY_OF.blamed));
  return { change, outcome: labelled('User', reply) };
});

/** What the agent added it takes out in its next answer, after a complaint. */
export const removedAgain = answeredRule('removed-again', 2.2, ({ answer }, next) => {
  const report = reportIn(next);
  const removal = report && next.said.find(({ text }) => removes(text));
  const sentence = removal && sentencesOf(removal).find(({ text }) => removes(text));
  if (!answer || !report || !sentence || onlyProbes(sentence.text)) return undefined;
  const removed = substance(objectOf(sentence.text, removes));
  if (removed.terms.length < (removed.names ? 1 : 2)) return undefined;
  const isRemoved = ({ text }: Change): boolean => shareIn(removed.terms, substance(objectOf(text, adds)).terms) > 0.6;
  return { change: changesIn(answer).find(isRemoved), outcome: exchanged(report, sentence) };
});
