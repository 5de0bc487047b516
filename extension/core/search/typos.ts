// Finds the word in the history that a mistyped one was meant to be.
import { anyOf, quote } from './expression.js';
import type { PassageIndex } from './passage-index.js';
import { wordsOf } from './words.js';

const SHORTEST_WORD = 4;
const LONGEST_WORD = 40;
const TWO_SLIPS_FROM = 9;
const LONGEST_ENDING = 7;
const STEMS_TRIED = 8;
const PASSAGES_READ = 4;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Slips between `word` and each start of `typed`, by that start's length. A swap of neighbours is one slip. */
function slipsToEachStart(word: string, typed: string): number[] {
  let earlier: number[] = [];
  let previous = Array.from({ length: typed.length + 1 }, (_, length) => length);
  for (let i = 1; i <= word.length; i++) {
    const row = [i];
    for (let j = 1; j <= typed.length; j++) {
      const swapped = i > 1 && word[i - 1] === typed[j - 2] && word[i - 2] === typed[j - 1];
      const replaced = (previous[j - 1] ?? 0) + Number(word[i - 1] !== typed[j - 1]);
      const skipped = Math.min(previous[j] ?? 0, row[j - 1] ?? 0) + 1;
      row.push(Math.min(replaced, skipped, swapped ? (earlier[j - 2] ?? 0) + 1 : Infinity));
    }
    [earlier, previous] = [previous, row];
  }
  return previous;
}

/** `typed` with one slip undone in its first two letters. */
function otherStarts(typed: string): string[] {
  return [0, 1].flatMap((at) => {
    const [head, tail] = [typed.slice(0, at), typed.slice(at)];
    const withLetter = ALPHABET.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]);
    return [head + tail.slice(1), head + tail.charAt(1) + tail.charAt(0) + tail.slice(2), ...withLetter];
  });
}

/** Null for a word with digits, which is more likely another id than a slip. */
export function correctWord(index: PassageIndex, typed: string): string | null {
  if (typed.length < SHORTEST_WORD || typed.length > LONGEST_WORD || /\d/.test(typed)) return null;
  const allowed = typed.length >= TWO_SLIPS_FROM ? 2 : 1;
  // The index holds only stems, so the words themselves come from a few passages that have them.
  const closest = (expressions: string[]): string | null => {
    const passages = index.read(expressions.flatMap((expression) => index.matching(expression, PASSAGES_READ)));
    const words = passages.flatMap(({ text }) =>
      wordsOf(text).flatMap(({ plain, whole }) => [plain, whole?.plain ?? '']),
    );
    const [best] = [...new Set(words)]
      .filter((word) => word !== typed && Math.abs(word.length - typed.length) <= allowed)
      .map((word) => ({ word, slips: slipsToEachStart(word, typed).at(-1) ?? Infinity }))
      .filter(({ slips }) => slips <= allowed)
      .map((found) => ({ ...found, uses: words.filter((word) => word === found.word).length }))
      .sort((a, b) => a.slips - b.slips || b.uses - a.uses || (a.word < b.word ? -1 : 1));
    return best?.word ?? null;
  };
  const stems = index
    .stemsStartingWith(typed.slice(0, 2))
    .filter(({ stem }) => stem.length <= typed.length + allowed && stem.length >= typed.length - LONGEST_ENDING)
    .map((entry) => ({ ...entry, slips: Math.min(...slipsToEachStart(entry.stem, typed)) }))
    .filter(({ slips }) => slips <= allowed)
    .sort((a, b) => b.stem.length - 2 * b.slips - (a.stem.length - 2 * a.slips) || b.passages - a.passages);
  // Stemming a stem can shorten it again, so each is looked up as a prefix.
  const likely = stems.slice(0, STEMS_TRIED).map(({ stem }) => quote(stem) + (stem.length > SHORTEST_WORD ? '*' : ''));
  return closest(likely) ?? closest([anyOf(otherStarts(typed).map(quote))]);
}
