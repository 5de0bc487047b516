// Reads text as the same words that the engram indexes, with their places.
import { stemmer } from 'stemmer';
import { fold, isAlphanumeric, splitIdentifier, UNSPACED } from './word-parts.js';

export interface Spelling {
  /** Folded and in lower case. */
  plain: string;
  stem: string;
}

export interface Word extends Spelling {
  start: number;
  end: number;
  /** On the first part of a camelCase word: the word as a whole. */
  whole: (Spelling & { end: number }) | undefined;
}

const WORD = new RegExp(`(?=[\\p{L}\\p{N}])(?:[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+)`, 'gu');
const MOST_REMEMBERED = 50_000;
const LAST_ASCII = 127;

/** A word's own spelling, then that of each part, with its length. */
const analyses = new Map<string, [Spelling, (Spelling & { length: number })[]]>();

export function spell(written: string): Spelling {
  const plain = fold(written).toLowerCase();
  return { plain, stem: stemmer(plain) };
}

/** A number for the first two letters at `start`, whatever their case. */
const opening = (text: string, start: number, end: number): number =>
  (text.charCodeAt(start) | 32) * 256 + (end - start > 1 ? text.charCodeAt(start + 1) | 32 : 0);

/** For `wordsOf`: a word can match one of `wanted` only if it opens in one of these ways. */
export const openingsOf = (wanted: Spelling[]): Set<number> =>
  new Set(wanted.flatMap(({ plain, stem }) => [opening(plain, 0, plain.length), opening(stem, 0, stem.length)]));

/** With `openings`, most other words are left unspelled, which is several times faster. */
export function wordsOf(text: string, openings?: Set<number>): Word[] {
  if (analyses.size > MOST_REMEMBERED) analyses.clear();
  const words: Word[] = [];
  for (let start = 0, end = 0; start < text.length; start = ++end) {
    let simple = true;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code <= LAST_ASCII && !isAlphanumeric(code)) break;
      if (code > LAST_ASCII || (end > start && code >= 65 && code <= 90)) simple = false;
    }
    if (end === start) continue;
    if (!simple)
      for (const match of text.slice(start, end).matchAll(WORD)) addWord(words, match[0], start + match.index);
    else if (openings?.has(opening(text, start, end)) ?? true) addWord(words, text.slice(start, end), start);
    else words.push({ plain: '', stem: '', start, end, whole: undefined });
  }
  return words;
}

function addWord(words: Word[], written: string, at: number): void {
  let analysis = analyses.get(written);
  if (!analysis) {
    analysis = [spell(written), splitIdentifier(written).map((part) => ({ ...spell(part), length: part.length }))];
    analyses.set(written, analysis);
  }
  const [spelling, parts] = analysis;
  let start = at;
  for (const { plain, stem, length } of parts) {
    const whole =
      parts.length > 1 && start === at
        ? { plain: spelling.plain, stem: spelling.stem, end: at + written.length }
        : undefined;
    words.push({ plain, stem, start, end: start + length, whole });
    start += length;
  }
}
