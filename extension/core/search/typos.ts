// Finds the word in the history that a mistyped one was meant to be.
import { anyOf, quote } from './expression.js';
import type { PassageIndex } from './passage-index.js';
import { wordsOf } from './words.js';

const SHORTEST_WORD = 4;
const LONGEST_WORD = 40;
const TWO_SLIPS_FROM = 9;
const PASSAGES_READ = 12;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Letters added, dropped or replaced. A swap of neighbours is one slip. */
function slipsBetween(word: string, typed: string): number {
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
  return previous[typed.length] ?? 0;
}

/** Groups of FTS5 expressions that may find the word meant, the cheapest first. */
function* guesses(index: PassageIndex, typed: string): Generator<string[]> {
  const cuts = [...typed].map((_, at) => [typed.slice(0, at), typed.slice(at)] as const);
  yield cuts
    .flatMap(([head, tail]) => [head + tail.slice(1), head + tail.charAt(1) + tail.charAt(0) + tail.slice(2)])
    .map(quote);

  // The slip lies no later than where the history stops knowing the word, or else in an ending that stems lack.
  let known = typed.length;
  while (known >= SHORTEST_WORD && !index.matching(`${quote(typed.slice(0, known))}*`, 1).length) known--;
  if (known >= SHORTEST_WORD) yield [`${quote(typed.slice(0, known))}*`];
  const letters = /^[a-z]+$/.test(typed) ? ALPHABET : [...new Set(typed)];
  for (let at = known; at >= 0; at--) {
    const [head, tail] = [typed.slice(0, at), typed.slice(at)];
    yield letters.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]).map(quote);
  }
}

/** Null for a word with digits, which is more likely another id than a slip. */
export function correctWord(index: PassageIndex, typed: string): string | null {
  if (typed.length < SHORTEST_WORD || typed.length > LONGEST_WORD || /\d/.test(typed)) return null;
  let distant: string | null = null;
  for (const expressions of guesses(index, typed)) {
    // The index holds only stems, so the words themselves come from a few passages that have them.
    const uses = new Map<string, number>();
    for (const { text } of index.read(index.matching(anyOf(expressions), PASSAGES_READ))) {
      for (const word of wordsOf(text).flatMap(({ plain, whole }) => (whole ? [plain, whole.plain] : plain))) {
        if (Math.abs(word.length - typed.length) <= 2) uses.set(word, (uses.get(word) ?? 0) + 1);
      }
    }
    for (const [word] of [...uses].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))) {
      const slips = slipsBetween(word, typed);
      if (slips === 1) return word;
      if (slips === 2 && typed.length >= TWO_SLIPS_FROM) distant ??= word;
    }
  }
  return distant;
}
