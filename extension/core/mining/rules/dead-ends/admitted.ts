// A sentence that itself says what was tried and that it failed.
import { quote, type Exchange, type Find, type Rule } from '../../chat.js';
import { says, type Passage } from '../../prose/passage.js';
import { clip, isQuestion } from '../../prose/plain.js';
import { readWording, shareIn } from '../../prose/wording.js';
import { namesMeans, onlyProbes, triedIt } from './change-signs.js';
import { LONGEST_LINE, substance } from './changes.js';
import { sentencesOf } from './complaints.js';
import { blames, didNotHelp, didNotWork, incomplete, meantToFail, neverRan, supposes } from './verdict-signs.js';

/** With fewer, a line cannot tell both what was tried and what for. */
const FEWEST_TERMS = 4;
const TURNING_POINT = /,? (?:but|mas|pero|mais|aber|но|nhưng) |[，,]\s?但是?|ましたが、?|지만 /;
/** Not after a short label, such as a heading. */
const REASON_FOLLOWS = /(?<=^[^:]{25,}?)(?:,? (?:because|porque|weil) |: | — )/;

function isConcrete(text: string): boolean {
  const { terms, names } = substance(text);
  return terms.length >= (names ? 1 : 2);
}

/** The last clause before a verdict. */
const subjectOf = (text: string, { index }: RegExpExecArray): string =>
  text
    .slice(0, index)
    .split(/ — |[;,] |: | (?:but|and|which|because|why) /)
    .at(-1) ?? '';

type Sign = (sentence: Passage, passage: Passage, exchange: Exchange) => boolean;

const SIGNS: Record<string, Sign> = {
  'a named thing did not help': ({ text, turn }) => {
    const verdict = didNotHelp(text);
    const subject = verdict ? subjectOf(text, verdict) : '';
    return isConcrete(subject) && !onlyProbes(subject) && (turn.role === 'assistant' || Boolean(namesMeans(subject)));
  },
  // "The button didn't work because…" explains the bug that the user reported.
  'a means did not work': ({ text, turn }, _, { typed, pasted }) => {
    const verdict = didNotWork(text);
    const subject = verdict ? subjectOf(text, verdict) : '';
    if (!isConcrete(subject)) return false;
    const reported = [...typed, ...pasted].some(
      (each) => says(each, 'failure') || shareIn(readWording(subject).terms, each.terms) > 0,
    );
    return Boolean(namesMeans(subject)) || (turn.role === 'assistant' && !reported && REASON_FOLLOWS.test(text));
  },
  'a means was tried, but': (sentence) => {
    const turning = TURNING_POINT.exec(sentence.text);
    if (!turning) return false;
    const [tried, then] = [sentence.text.slice(0, turning.index), sentence.text.slice(turning.index)];
    if (!triedIt(tried) || !isConcrete(tried)) return false;
    // A user's "I tried logging in but it didn't work" reports a bug.
    if (sentence.turn.role === 'assistant' && says(readWording(then), 'futile')) return true;
    // So does their "I tried to remove it but got errors".
    const asksHelp = sentence.turn.role === 'user' && /\btried to\b/.test(tried);
    const outcome = readWording(then);
    return (
      Boolean(namesMeans(tried)) && (says(outcome, 'futile', 'persists') || (!asksHelp && says(outcome, 'failure')))
    );
  },
  'a named thing failed and was taken back': (sentence, passage) =>
    sentence.turn.role === 'assistant' &&
    says(passage, 'undid') &&
    says(sentence, 'failure') &&
    isConcrete(sentence.text.slice(0, blames(sentence.text)?.index ?? 0)),
};

function admission(passage: Passage, exchange: Exchange): Find[] {
  if (!says(passage, 'futile', 'attempt') || passage.terms.length < FEWEST_TERMS || says(passage, 'temporary'))
    return [];
  const sentences = sentencesOf(passage);
  const at = sentences.findIndex(
    (sentence) =>
      !isQuestion(sentence.text) &&
      !says(sentence, 'hedge', 'offer') &&
      !supposes(sentence.text) &&
      Object.values(SIGNS).some((holds) => holds(sentence, passage, exchange)),
  );
  const sentence = sentences[at];
  if (!sentence || incomplete(passage.text) || neverRan(passage.text) || meantToFail(passage.text)) return [];
  const from = passage.text.length <= LONGEST_LINE ? 0 : Math.max(at - Number(says(sentence, 'leaning')), 0);
  const quoted = sentences.slice(from).filter((each) => !says(each, 'offer'));
  const text = clip(quoted.map((each) => each.text).join(' '), LONGEST_LINE);
  const turning = TURNING_POINT.exec(sentence.text) ?? REASON_FOLLOWS.exec(sentence.text);
  const approach = turning ? sentence.text.slice(0, turning.index) : sentence.text;
  const outcome = turning ? sentence.text.slice(turning.index + turning[0].length) : text;
  return [{ ...quote('dead-end', passage, exchange), text, approach, outcome }];
}

export const admittedFailure: Rule = {
  name: 'admitted-failure',
  strength: 2.8,
  find: ({ exchanges }) =>
    exchanges.flatMap((exchange) =>
      [...exchange.typed, ...exchange.said].flatMap((passage) => admission(passage, exchange)),
    ),
};
