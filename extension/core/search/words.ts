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
const UNSPELLED: Spelling = { plain: '', stem: '' };

const spellings = new Map<string, Spelling>();

export function spell(written: string): Spelling {
  let spelling = spellings.get(written);
  if (!spelling) {
    if (spellings.size > MOST_REMEMBERED) spellings.clear();
    const plain = fold(written).toLowerCase();
    spellings.set(written, (spelling = { plain, stem: stemmer(plain) }));
  }
  return spelling;
}

/** A number for the first two letters at `start`, whatever their case. */
const opening = (text: string, start: number, end: number): number =>
  (text.charCodeAt(start) | 32) * 256 + (end - start > 1 ? text.charCodeAt(start + 1) | 32 : 0);

/** For `wordsOf`: a word can match one of `wanted` only if it opens in one of these ways. */
export const openingsOf = (wanted: Spelling[]): Set<number> =>
  new Set(wanted.flatMap(({ plain, stem }) => [opening(plain, 0, plain.length), opening(stem, 0, stem.length)]));

/** With `openings`, most other words are left unspelled, which is several times faster. */
export function wordsOf(text: string, openings?: Set<number>): Word[] {
  const words: Word[] = [];
  const add = (start: number, end: number, isWanted: boolean, whole?: Word['whole']): void => {
    const { plain, stem } = isWanted ? spell(text.slice(start, end)) : UNSPELLED;
    words.push({ plain, stem, start, end, whole });
  };
  const mayMatch = (start: number, end: number): boolean => openings?.has(opening(text, start, end)) ?? true;

  function addInParts(written: string, at: number, isAscii: boolean): void {
    const parts = splitIdentifier(written);
    const end = at + written.length;
    const hasWhole = parts.length > 1 && (!isAscii || mayMatch(at, end));
    let start = at;
    for (const { length } of parts) {
      const whole = hasWhole && start === at ? { ...spell(written), end } : undefined;
      add(start, start + length, Boolean(whole) || !isAscii || mayMatch(start, start + length), whole);
      start += length;
    }
  }

  for (let start = 0, end = 0; start < text.length; start = ++end) {
    let isAscii = true;
    let hasHump = false;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code > LAST_ASCII) isAscii = false;
      else if (!isAlphanumeric(code)) break;
      else if (end > start && code >= 65 && code <= 90) hasHump = true;
    }
    if (end === start) continue;
    if (!isAscii) {
      for (const match of text.slice(start, end).matchAll(WORD)) addInParts(match[0], start + match.index, false);
    } else if (hasHump) addInParts(text.slice(start, end), start, true);
    else add(start, end, mayMatch(start, end));
  }
  return words;
}
