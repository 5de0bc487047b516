// Whether a prompt says that the fault which the exchange before it dealt with is still there.
import type { Exchange } from '../../chat.js';
import { once } from '../../once.js';
import { newPassage, says, type Passage } from '../../prose/passage.js';
import { ERROR_LINE } from '../../prose/pasted.js';
import { isQuestion, splitSentences } from '../../prose/plain.js';
import { readWording, shareIn } from '../../prose/wording.js';
import { repeatedError } from './same-error.js';
import { bareFailure, still } from './verdict-signs.js';

/** A reply with more topic words names its fault, and a claim about anything else is not what it denies. */
export const isBare = ({ terms }: Passage): boolean => terms.length <= 4;

/** A line of a log, or the message after a typed "Error:". */
export const pastedError = ({ pasted }: Exchange): Passage | undefined =>
  pasted.find(({ origin, text }) => origin === 'machine' || (pasted.length <= 2 && ERROR_LINE.test(text)));

export const sentencesOf = (passage: Passage): Passage[] =>
  splitSentences(passage.text).map((text) =>
    text === passage.text ? passage : newPassage(text, readWording(text), passage.turn, passage.at, false),
  );

/** "Is it still slow?" only asks, and "if it still fails" only supposes. */
const asserts = (sentence: Passage): boolean =>
  !says(readWording(sentence.text.slice(0, 40)), 'hedge') &&
  !(isQuestion(sentence.text) && says(sentence, 'asks') && !/^why /i.test(sentence.text));

/** The lesser of the shares that each has in the other. Times and ids differ between two runs, so numbers are left out. */
function likeness(a: Passage, b: Passage): number {
  const [ours = [], theirs = []] = [a, b].map(({ terms }) => terms.filter((term) => !/^\d/.test(term)));
  return Math.min(shareIn(ours, theirs), shareIn(theirs, ours));
}

function saysItPersists(passage: Passage): Passage | undefined {
  if (!says(passage, 'persists')) return undefined;
  return sentencesOf(passage).find((sentence) => says(sentence, 'persists') && asserts(sentence));
}

const SHORT_REPORT = 200;

/** "The header still overlaps the logo" has no set phrase, but repeats the words of the prompt before. */
function repeatsFault(passage: Passage, { typed }: Exchange): Passage | undefined {
  // A long request that is given again with more detail can speak of errors too.
  const repeated = says(passage, 'failure') && passage.terms.length > 3 && passage.turn.text.length < SHORT_REPORT;
  if (repeated && typed.some((earlier) => likeness(earlier, passage) >= 0.5)) return passage;
  if (!still(passage.text)) return undefined;
  const asked = typed.flatMap(({ terms }) => terms);
  return sentencesOf(passage).find(
    (sentence) =>
      still(sentence.text) && !isQuestion(sentence.text) && asserts(sentence) && shareIn(sentence.terms, asked) >= 0.3,
  );
}

function findComplaint(exchange: Exchange, next: Exchange): Passage | undefined {
  const [error, nextError] = [pastedError(exchange), pastedError(next)];
  const opening = next.typed.slice(0, 2);
  const complaint = opening.map(saysItPersists).find(Boolean);
  const repeated = repeatedError(exchange, next);
  // A log can come along unchanged with a request about something else.
  if (repeated && (complaint ?? next.typed.every((each) => isBare(each) || says(each, 'failure') || each.names > 1)))
    return repeated;
  // Another error means progress, whatever the user says of it.
  if (error && nextError)
    return complaint && likeness(error, nextError) === 1 && next.pasted.length === 1 ? complaint : undefined;
  if (!complaint) {
    const [first] = opening;
    if (first && !nextError && isBare(first) && bareFailure(first.text)) return first;
    return opening.map((passage) => repeatsFault(passage, exchange)).find(Boolean);
  }
  const topic = [...exchange.typed, ...exchange.pasted, ...exchange.closing].flatMap(({ terms }) => terms);
  const share = shareIn(complaint.terms, topic);
  return isBare(complaint) || share >= 0.3 || share * complaint.terms.length >= 4 ? complaint : undefined;
}

/** Asked for each of an exchange's finds. */
const complaintIn = once(findComplaint);

/** The next prompt's sign that what this exchange dealt with is still there. */
export const complaintAbout = (exchange: Exchange, next: Exchange | undefined): Passage | undefined =>
  next && complaintIn(exchange, next);
