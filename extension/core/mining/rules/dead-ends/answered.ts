// Changes that the next prompt finds wanting.
import { editsFiles, type Exchange, type Find, type Rule } from '../../chat.js';
import { deadEnd } from '../../item.js';
import { says, type Passage } from '../../prose/passage.js';
import { clip, isQuestion } from '../../prose/plain.js';
import { readWording, shareIn } from '../../prose/wording.js';
import { changeFor, LONGEST_LINE, sentencesIn, substance, type Change } from './changes.js';
import { complaintAbout, pastedError } from './complaints.js';
import {
  changesAgain,
  faultTerms,
  isDebugging,
  isExcused,
  namesFault,
  openingFault,
  reportIn,
  viewOf,
} from './runs.js';
import { bareFailure, incomplete, progressed, saysNo, takesBack } from './verdict-signs.js';

interface Verdict {
  change: Change | undefined;
  /** What came of it, in about so many characters. */
  outcome(room: number): string;
  doubtful?: boolean;
}

type Judge = (exchange: Exchange, next: Exchange, exchanges: Exchange[]) => Verdict | undefined;

/** One reply can carry several signs, and is still one verdict. */
const judged = new WeakSet<Exchange>();

/** The latest of each rule: as many as a session hands on. It bounds the work on a long one. */
const MOST_VERDICTS = 25;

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
      finds.unshift({
        ...deadEnd(text, outcome),
        turn: exchange.answer,
        exchange,
        passage,
        doubtful: verdict.doubtful,
      });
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
  (room) => {
    const label = fault.turn.role === 'user' ? 'Did not solve' : 'Did not help with';
    return `${label} ${quoted(fault, room - witness.length - label.length - 3)}. ${witness}`;
  };

const exchanged =
  (report: Passage, admission: { text: string }): Verdict['outcome'] =>
  (room) => {
    const user = `User: ${quoted(report, room / 2)}.`;
    return `${user} Agent: ${quoted(admission, room - user.length - 10)}`;
  };

/** A longer prompt often asks for several things. */
const hasOneTopic = ({ typed }: Exchange): boolean => typed.length <= 2;

function namedAgain(exchange: Exchange, reply: Passage): Verdict {
  const [named, asked] = [faultTerms(reply), exchange.typed.flatMap(faultTerms)];
  const same = shareIn(asked, named) >= 0.5 || shareIn(named, asked) > 0.5;
  return { change: changeFor(exchange, named, same && hasOneTopic(exchange)), outcome: labelled('User', reply) };
}

/** "Still the same" is readable only beside the fault. */
function deniedBarely(exchange: Exchange, reply: Passage, exchanges: Exchange[]): Verdict | undefined {
  const [named, fault] = [faultTerms(reply), openingFault(exchange, exchanges)];
  const next = exchanges[exchange.position + 1];
  const takenUp = named.filter((term) => next?.said.some(({ terms }) => terms.includes(term)));
  // Even two words can name another fault, and the next answer then speaks of them.
  if (!fault || (takenUp.length > 1 && !shareIn(named, fault.terms))) return undefined;
  // A complaint with a new wish in the same breath: the change may have been for the wish, and stayed.
  if (says(fault, 'persists') && says(fault, 'wish')) return undefined;
  // Nothing shows that an error which is pasted only now was there before.
  const error = next && pastedError(next);
  if (error && !says(fault, 'failure') && shareIn(faultTerms(fault), error.terms) < 0.3) return undefined;

  return {
    change: changeFor(exchange, [...new Set([...named, ...faultTerms(fault)])], hasOneTopic(exchange)),
    outcome: unsolved(fault, `User: ${quoted(reply, 50)}`),
  };
}

export const contradictedFix = answeredRule('contradicted-fix', 2.2, (exchange, next, exchanges) => {
  const reply = complaintAbout(exchange, next);
  if (!reply || isExcused(next, exchanges[next.position + 1])) return undefined;
  if (reply.origin === 'machine') {
    // A much shorter log has lost some errors, and the changes for those did their work.
    const whole = reply.turn.text.length > (exchange.prompt?.text.length ?? 0) * 0.6;
    const change = changeFor(exchange, readWording(reply.text).terms, whole && hasOneTopic(exchange));
    return { change, outcome: labelled('Same error again', reply) };
  }
  if (
    (isQuestion(reply.text) && !says(reply, 'failure') && !/^why /i.test(reply.text)) ||
    !isDebugging(exchange, exchanges)
  )
    return undefined;
  return namesFault(reply) ? namedAgain(exchange, reply) : deniedBarely(exchange, reply, exchanges);
});

/** After a report of a fault, the agent opens by taking back a change, and names it. */
export const retractedChange = answeredRule('retracted-change', 2.2, (exchange, next) => {
  const report = reportIn(next);
  const view = report ? viewOf(next) : '';
  if (!report || !takesBack(view) || incomplete(view) || faultTerms(report).length < 2) return undefined;
  const admission = sentencesIn(view).find(
    ({ text }) => takesBack(text) && !says(readWording(text), 'hedge', 'temporary'),
  );
  if (!admission) return undefined;
  return { change: changeFor(exchange, substance(admission.text).terms, false), outcome: exchanged(report, admission) };
});

/** The user says no to the last change and what they wanted, and the agent does the work again. */
export const redoneOnObjection = answeredRule('redone-on-objection', 2, (exchange, next) => {
  const [reply] = next.typed;
  if (!reply || !saysNo(reply.text) || isQuestion(reply.text) || !changesAgain(next)) return undefined;
  // That "no" declines an offer.
  if (says(readWording(exchange.answer?.text.slice(-250) ?? ''), 'offer') || progressed(reply.text)) return undefined;
  const named = faultTerms(reply);
  if (named.length < 2 || incomplete(viewOf(next))) return undefined;
  const change = changeFor(exchange, named, hasOneTopic(exchange));
  return change && shareIn(named, change.terms) ? { change, outcome: labelled('User', reply) } : undefined;
});

/** The user asks for the last change to be taken back, and the agent acts again. */
export const undoneOnRequest = answeredRule('undone-on-request', 2.2, (exchange, next) => {
  const [reply] = next.typed;
  if (!reply || !says(reply, 'undid') || says(reply, 'hedge', 'temporary', 'asks')) return undefined;
  if (!editsFiles(next.answer) && !next.answer?.commands.length) return undefined;
  return { change: changeFor(exchange, faultTerms(reply), hasOneTopic(exchange)), outcome: labelled('User', reply) };
});

const SHORT_REPLY = 160;

/** A short no, or a fault that persists and shares a word with the exchange. A pasted error may be a new one. */
function objectionIn({ typed, closing }: Exchange, next: Exchange): Passage | undefined {
  const [reply] = next.typed;
  if (!reply || reply.text.length > SHORT_REPLY || isQuestion(reply.text) || pastedError(next)) return undefined;
  const topic = [...typed, ...closing].flatMap(({ terms }) => terms);
  const persists = says(reply, 'persists') && shareIn(faultTerms(reply), topic) > 0;
  return persists || saysNo(reply.text) || bareFailure(reply.text) ? reply : undefined;
}

/** Of the other changes that a complaint follows, about half were right and only not enough. So both are just quoted. */
export const doubtedFix = answeredRule('doubted-fix', 1.1, (exchange, next) => {
  const reply = complaintAbout(exchange, next) ?? objectionIn(exchange, next);
  if (!reply || progressed(reply.text)) return undefined;
  const change = changeFor(exchange, [reply, ...exchange.typed].flatMap(faultTerms), hasOneTopic(exchange));
  return {
    change: change?.how === 'advised' ? undefined : change,
    outcome: () => `User, next: ${quoted(reply, SHORT_REPLY)}`,
    doubtful: true,
  };
});
