import { stemmer } from 'stemmer';

export interface Word {
  /** Lower case, without accents. */
  text: string;
  stem: string;
  /** How many words its identifier or run of CJK text was split into. */
  parts: number;
  /** Where it starts in the prepared text. */
  at: number;
}

const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
const TOKEN = new RegExp(`([${CJK}]+)|(?:(?![${CJK}])[\\p{L}\\p{N}\\p{M}_])+`, 'gu');
const IDENTIFIER_JOINT =
  /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{3})(?=\d)|(?<=^\d+)(?=\p{L})/u;
const ONLY_HIRAGANA = /^\p{sc=Hiragana}+$/u;

export function prepare(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .replace(/\bc\+\+/gi, 'cpp')
    .replace(/\bc#/gi, 'csharp')
    .replace(/\bA\*/g, 'astar');
}

export function stemOf(word: string): string {
  // The stemmer would take "dns" and "tls" for plurals.
  return word.length > 3 ? stemmer(word.replace(/(?<=\w{3})is(e[ds]?|ing|ation)$/, 'iz$1')) : word;
}

/** Splits prepared text. CJK has no spaces, so it is taken in overlapping pairs of characters. */
export function wordsOf(text: string): Word[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, 1: cjk, index }) => {
    const pieces = cjk ? pairsOf(cjk) : token.split(IDENTIFIER_JOINT).filter(Boolean);
    return pieces.flatMap((piece, place) => {
      const lower = piece.toLowerCase();
      const word = { text: lower, stem: stemOf(lower), parts: cjk ? 2 : pieces.length, at: index + (cjk ? place : 0) };
      return ONLY_HIRAGANA.test(piece) ? [] : [word];
    });
  });
}

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((second, at) => `${characters[at]}${second}`);
}
