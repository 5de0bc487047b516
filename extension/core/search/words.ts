// Reads text as the same words that the engram indexes, with their places.
import { stemmer } from 'stemmer';
import { fold, splitIdentifier, UNSPACED } from './word-parts.js';

export interface Spelling {
  /** Folded and in lower case. */
  plain: string;
  stem: string;
}

export interface Word extends Spelling {
  start: number;
  end: number;
  /** On the first part of a camelCase word: the word as a whole. */
  whole?: Spelling & { end: number };
}

const WORD = new RegExp(`(?=[\\p{L}\\p{N}])(?:[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+)`, 'gu');
const ASCII_WORD = /[a-zA-Z\d]+/g;
const BEYOND_LATIN_LETTERS = /[\u00AA-\u1FFF\u2C00-\uD7FF\uD840-\uD888\uF900-\uFDFF\uFE70-\uFFDC]/;
const MOST_REMEMBERED = 50_000;

/** A word's own spelling, then that of each part, with its length. */
const analyses = new Map<string, [Spelling, (Spelling & { length: number })[]]>();

export function spell(written: string): Spelling {
  const plain = fold(written).toLowerCase();
  return { plain, stem: stemmer(plain) };
}

export function wordsOf(text: string): Word[] {
  if (analyses.size > MOST_REMEMBERED) analyses.clear();
  const words: Word[] = [];
  const pattern = BEYOND_LATIN_LETTERS.test(text) ? WORD : ASCII_WORD;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const written = match[0];
    let analysis = analyses.get(written);
    if (!analysis) {
      analysis = [spell(written), splitIdentifier(written).map((part) => ({ ...spell(part), length: part.length }))];
      analyses.set(written, analysis);
    }
    const [whole, parts] = analysis;
    let start = match.index;
    for (const { plain, stem, length } of parts) {
      const word: Word = { plain, stem, start, end: start + length };
      if (parts.length > 1 && start === match.index) word.whole = { ...whole, end: start + written.length };
      words.push(word);
      start += length;
    }
  }
  return words;
}
