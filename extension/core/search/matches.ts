import type { Term } from './query.js';
import type { Spelling, Word } from './words.js';

export interface Match {
  /** Index among the query's terms. */
  term: number;
  /** Index of its first word in the passage. */
  position: number;
  start: number;
  end: number;
}

/** Where `terms` stand among a passage's words, in order. */
export function findMatches(words: Word[], terms: Term[]): Match[] {
  const matches: Match[] = [];
  words.forEach(({ start, stem }, position) => {
    if (!stem) return;
    for (let term = 0; term < terms.length; term++) {
      const { forms, prefix } = terms[term] as Term;
      for (const form of forms) {
        const end = endOfRun(words, position, form, prefix);
        if (!end) continue;
        matches.push({ term, position, start, end });
        break;
      }
    }
  });
  return matches;
}

/** The offset at which `run` ends when it starts at `position`, else 0. */
export function endOfRun(words: Word[], position: number, run: Spelling[], prefix = false): number {
  let end = 0;
  for (let step = 0; step < run.length; step++) {
    const word = words[position];
    const wanted = run[step];
    if (!word || !wanted) return 0;
    const unfinished = prefix && step === run.length - 1;
    if (agrees(word, wanted, unfinished)) end = word.end;
    else if (word.whole && agrees(word.whole, wanted, unfinished)) end = word.whole.end;
    else return 0;
    while ((words[position]?.start ?? end) < end) position++;
  }
  return end;
}

const agrees = (found: Spelling, wanted: Spelling, unfinished: boolean): boolean =>
  found.stem === wanted.stem || (unfinished && found.plain.startsWith(wanted.plain));
