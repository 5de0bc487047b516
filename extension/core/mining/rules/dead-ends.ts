// A false dead end steers an agent off a good path, so each rule here asks for two independent signs.
import { editsFiles, quote, type Exchange, type Find, type Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { newPassage, says, saysOrStandsUnder, type Passage } from '../prose/passage.js';
import { clip, isQuestion, splitSentences } from '../prose/plain.js';
import { readWording, shareIn } from '../prose/wording.js';

/** The sentence in which the user says that a fault is still there. "Is it still slow?" only asks. */
function complaintIn(passage: Passage): Passage | undefined {
  if (!says(passage, 'persists')) return undefined;
  return splitSentences(passage.text)
    .map((text) =>
      text === passage.text ? passage : newPassage(text, readWording(text), passage.turn, passage.at, false),
    )
    .find(
      (sentence) =>
        says(sentence, 'persists') &&
        !says(readWording(sentence.text.slice(0, 40)), 'hedge') &&
        !(isQuestion(sentence.text) && says(sentence, 'asks') && !/^why /i.test(sentence.text)),
    );
}

export const TEST_TALLY =
  /\d[^.;]{0,25}\b(?:pass|fail|✅)|\b(?:tests?|checks?|builds?|lint|CI|typecheck|suite)\b[^.;]{0,20}\b(?:pass|green|clean)/i;

/** A reply with more topic words names its fault, and a claim about anything else is not what it denies. */
export const isBare = ({ terms }: Passage): boolean => terms.length <= 4;

const pastedError = ({ pasted }: Exchange): Passage | undefined => pasted.find(({ origin }) => origin === 'machine');

/** The lesser of the shares that each has in the other. Times and ids differ between two runs, so numbers are left out. */
function likeness(a: Passage, b: Passage): number {
  const [ours = [], theirs = []] = [a, b].map(({ terms }) => terms.filter((term) => !/^\d/.test(term)));
  return Math.min(shareIn(ours, theirs), shareIn(theirs, ours));
}

/** Asked once for each of an exchange's finds. */
const complaints = new WeakMap<Exchange, Passage | undefined>();

/** The next prompt's sign that what this exchange dealt with is still there. */
export function complaintAbout(exchange: Exchange, next: Exchange | undefined): Passage | undefined {
  if (next && !complaints.has(exchange)) complaints.set(exchange, findComplaint(exchange, next));
  return complaints.get(exchange);
}

function findComplaint(exchange: Exchange, next: Exchange): Passage | undefined {
  const [error, nextError] = [pastedError(exchange), pastedError(next)];
  const opening = next.typed.slice(0, 2);
  const complaint = opening.map(complaintIn).find(Boolean);
  // Another error means progress, whatever the user says of it.
  if (error && nextError) return likeness(error, nextError) === 1 ? (complaint ?? nextError) : undefined;
  if (!complaint) {
    return opening.find(
      (report) =>
        says(report, 'failure') &&
        report.terms.length > 3 &&
        exchange.typed.some((earlier) => likeness(earlier, report) >= 0.5),
    );
  }
  const topic = [...exchange.typed, ...exchange.pasted, ...exchange.closing].flatMap(({ terms }) => terms);
  const share = shareIn(complaint.terms, topic);
  return isBare(complaint) || share >= 0.3 || share * complaint.terms.length >= 4 ? complaint : undefined;
}

const LONGEST_CLAIM = 220;

/** The passage that best tells what the agent changed, or advised, to deal with what the user now speaks of. */
function claimedFix(exchange: Exchange, reply: Passage): Passage | undefined {
  const { answer, said, closing, typed } = exchange;
  const edited = editsFiles(answer);
  if (!edited && !pastedError(exchange) && !typed.some((passage) => says(passage, 'failure'))) return undefined;
  const asked = [...typed, ...exchange.pasted].flatMap(({ terms }) => terms);
  // What the user names both before and after the attempt is the fault. A cue such as "error" names nothing.
  const fault = reply.terms.filter((term) => asked.includes(term) && !readWording(term).cues);
  const merit = (passage: Passage): number => {
    const claims = (['fixed', 'choice', 'done'] as const).filter((cue) => saysOrStandsUnder(passage, cue));
    // What the agent merely saw in the code is nothing that it tried.
    if (says(passage, 'fleeting') && !says(passage, 'fixed', 'choice', 'done')) return 0;
    if (!claims.length || (!edited && !claims.includes('fixed'))) return 0;
    const { terms } = passage.text.length > LONGEST_CLAIM ? readWording(passage.text.slice(0, LONGEST_CLAIM)) : passage;
    const shared = (fault.length ? fault : reply.terms).filter((term) => terms.includes(term)).length;
    if (shared < (fault.length ? 1 : isBare(reply) ? 0 : 2)) return 0;
    return claims.length * 2 + Math.min(shared, 3) * 2 + Math.min(passage.names, 2) + Number(closing.includes(passage));
  };
  return said
    .filter(
      (passage) =>
        passage.terms.length >= 5 &&
        !says(passage, 'offer', 'chatter', 'leaning') &&
        (says(passage, 'fixed') || !says(passage, 'hedge')) &&
        !TEST_TALLY.test(passage.text),
    )
    .map((passage) => ({ passage, merit: merit(passage) }))
    .filter((each) => each.merit > 2)
    .sort((a, b) => b.merit - a.merit)[0]?.passage;
}

function answeredBy(exchange: Exchange, reply: Passage | undefined): Find[] {
  const claim = reply && claimedFix(exchange, reply);
  if (!reply || !claim) return [];
  const outcome = `User: “${clip(reply.text, 140)}”`;
  return [{ ...quote('dead-end', claim, exchange), ...deadEnd(clip(claim.text, LONGEST_CLAIM), outcome) }];
}

export const contradictedFix: Rule = {
  name: 'contradicted-fix',
  strength: 2.2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) => answeredBy(exchange, complaintAbout(exchange, exchanges[exchange.position + 1]))),
};

/** The user asks for the last change to be taken back, and the agent edits again. */
export const undoneOnRequest: Rule = {
  name: 'undone-on-request',
  strength: 2.2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) => {
      const next = exchanges[exchange.position + 1];
      const reply = next?.typed[0];
      const asked = reply && says(reply, 'undid') && !says(reply, 'hedge', 'temporary', 'asks');
      return asked && (editsFiles(next.answer) || next.answer?.commands.length) ? answeredBy(exchange, reply) : [];
    }),
};

/** The user pastes back a command that the agent gave them, and says that it failed. */
export const failedSuggestion: Rule = {
  name: 'failed-suggestion',
  strength: 2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const { prompt } = exchange;
      if (!prompt) return [];
      const line =
        prompt.text
          .split('\n', 1)[0]
          ?.replace(/^[$❯>] /, '')
          .trim() ?? '';
      const verdict = prompt.text.slice(prompt.text.lastIndexOf('\n') + 1).trim();
      if (line.length < 15 || verdict === line || verdict.length > 80 || !says(readWording(verdict), 'persists'))
        return [];
      if (!exchanges[exchange.position - 1]?.answer?.text.includes(`\n${line}`)) return [];
      return [{ ...deadEnd(`\`${clip(line, 160)}\``, `User: “${verdict}”`), turn: prompt, exchange }];
    }),
};

const TURNING_POINT = /,? (?:but|mas|pero|mais|aber|но|nhưng) |[，,]\s?但是?|ましたが、?|지만 /;

/** Not after a short label, such as a heading. */
const REASON_FOLLOWS = /(?<=^[^:]{25,}?)(?:,? (?:because|porque|weil) |: | — )/;

/** "The JSON shim didn't work" names what failed in the same breath. "That didn't work" does not. */
const namesFutileThing = ({ text }: Passage): boolean =>
  splitSentences(text)
    .map(readWording)
    .some(
      (sentence) =>
        says(sentence, 'futile') && !says(sentence, 'leaning') && sentence.names > 0 && sentence.terms.length >= 6,
    );

export const admittedFailure: Rule = {
  name: 'admitted-failure',
  strength: 2.8,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) =>
      [...exchange.typed, ...exchange.said].flatMap((passage): Find[] => {
        if (!says(passage, 'futile', 'attempt')) return [];
        const { text, turn, terms } = passage;
        const turning = TURNING_POINT.exec(text) ?? REASON_FOLLOWS.exec(text);
        const explained =
          turn.role === 'assistant' &&
          (says(passage, 'cause') || (says(passage, 'futile') && says(passage, 'reason', 'persists')));
        const signs = [
          says(passage, 'futile'),
          says(passage, 'attempt') && says(passage, 'failure', 'futile'),
          says(passage, 'undid') && says(passage, 'failure') && !says(passage, 'temporary'),
          explained,
          turn.role === 'assistant' && namesFutileThing(passage),
        ];
        const failed = signs.filter(Boolean).length >= 2;
        if (!failed || terms.length < 4 || isQuestion(text) || says(passage, 'hedge', 'offer', 'leaning')) return [];
        const approach = turning ? text.slice(0, turning.index) : text;
        const outcome = turning ? text.slice(turning.index + turning[0].length) : text;
        return [{ ...quote('dead-end', passage, exchange), approach, outcome }];
      }),
    ),
};
