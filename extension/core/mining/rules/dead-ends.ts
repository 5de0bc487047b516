// A false dead end steers an agent off a good path, so each rule here asks for two independent signs.
import { editsFiles, quote, type Exchange, type Find, type Rule } from '../chat.js';
import { deadEnd } from '../item.js';
import { says, saysOrStandsUnder, type Passage } from '../prose/passage.js';
import { clip, isQuestion } from '../prose/plain.js';
import { readWording, shareIn } from '../prose/wording.js';

const complains = (passage: Passage): boolean =>
  says(passage, 'persists') && !says(passage, 'hedge') && !isQuestion(passage.text);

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
  const complaint = opening.find(complains);
  // Another error means progress, whatever the user says of it.
  if (error && nextError) return likeness(error, nextError) === 1 ? (complaint ?? nextError) : undefined;
  if (!complaint) {
    return opening.find(
      (report) =>
        says(report, 'failure') &&
        report.terms.length > 3 &&
        exchange.typed.some((earlier) => likeness(earlier, report) >= 0.7),
    );
  }
  const topic = [...exchange.typed, ...exchange.pasted, ...exchange.closing].flatMap(({ terms }) => terms);
  return complaint.terms.length <= 4 || shareIn(complaint.terms, topic) >= 0.3 ? complaint : undefined;
}

/** The passage that best tells what the agent changed. */
function claimedFix({ answer, said, closing }: Exchange): Passage | undefined {
  if (!editsFiles(answer)) return undefined;
  const merit = (passage: Passage): number => {
    const claims = (['fixed', 'choice', 'done'] as const).filter((cue) => saysOrStandsUnder(passage, cue));
    return claims.length && claims.length * 2 + Math.min(passage.names, 2) + Number(closing.includes(passage));
  };
  return said
    .filter(
      (passage) =>
        passage.terms.length >= 5 &&
        merit(passage) > 2 &&
        !says(passage, 'offer', 'chatter', 'leaning') &&
        (says(passage, 'fixed') || !says(passage, 'hedge')),
    )
    .sort((a, b) => merit(b) - merit(a))[0];
}

export const contradictedFix: Rule = {
  name: 'contradicted-fix',
  strength: 2.2,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange): Find[] => {
      const complaint = complaintAbout(exchange, exchanges[exchange.position + 1]);
      const claim = complaint && claimedFix(exchange);
      if (!complaint || !claim) return [];
      const outcome = `User: “${clip(complaint.text, 140)}”`;
      return [{ ...quote('dead-end', claim, exchange), ...deadEnd(clip(claim.text, 220), outcome) }];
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
        ];
        const failed = signs.filter(Boolean).length >= 2;
        if (!failed || terms.length < 4 || isQuestion(text) || says(passage, 'hedge', 'offer', 'leaning')) return [];
        const approach = turning ? text.slice(0, turning.index) : text;
        const outcome = turning ? text.slice(turning.index + turning[0].length) : text;
        return [{ ...quote('dead-end', passage, exchange), approach, outcome }];
      }),
    ),
};
