// Whether two items say the same. It needs no lexicon, so that `resume` and hooks start without loading one.
import type { MinedItem } from './item.js';
import { once } from './once.js';

type Said = Pick<MinedItem, 'kind' | 'text' | 'approach'>;

const LEAST_OVERLAP = 0.8;

const wordsOf = once(
  ({ approach, text }: Said): Set<string> =>
    new Set((approach ?? text).toLowerCase().match(/[\u3040-\ud7af]|[\w\u00c0-\u1fff]+/g)),
);

/** Nearly the same words, and the same numbers: a batch of 5,000 is another attempt than one of 10,000. */
export function repeats(a: Said, b: Said): boolean {
  if (a.text === b.text) return (a.kind === 'goal') === (b.kind === 'goal');
  const [length, otherLength] = [(a.approach ?? a.text).length, (b.approach ?? b.text).length];
  if (a.kind !== b.kind || Math.abs(length - otherLength) > 10 + length * (1 - LEAST_OVERLAP)) return false;
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  let spare = Math.round(ours.size * (1 - LEAST_OVERLAP)) - Math.max(theirs.size - ours.size, 0);
  for (const word of ours) {
    if (spare < 0) return false;
    if (!theirs.has(word)) spare -= /\d/.test(word) ? Infinity : 1;
  }
  return spare >= 0 && ours.size > 0;
}
