import { findMatches, type Match } from './matches.js';
import type { Query } from './query.js';
import { wordsOf } from './words.js';

export interface Snippet {
  /** Plain text on one line. */
  snippet: string;
  /** Start and end of each match in `snippet`, in order and apart. */
  highlights: [number, number][];
}

/** In characters. */
const LENGTH = 280;
const LEAD = 50;
const LONGEST_WORD = 25;
const MOST_TRIED = 100;

/** The stretch of a passage that shows the most terms. */
export function snippetOf(passage: string, { terms, openings }: Query): Snippet {
  const text = passage.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const matches = findMatches(wordsOf(text, openings), terms);
  const shownFrom = (first: Match): number =>
    new Set(matches.filter((m) => m.start >= first.start && m.end <= first.start + LENGTH - LEAD).map((m) => m.term))
      .size;
  const shown = matches.slice(0, MOST_TRIED).map(shownFrom);
  const best = matches[shown.indexOf(Math.max(...shown))];
  const start = wordStart(text, Math.max(0, Math.min((best?.start ?? 0) - LEAD, text.length - LENGTH)));
  const end = wordStart(text, start + LENGTH);
  const opening = start ? '…' : '';

  const highlights: [number, number][] = [];
  for (const match of matches.filter((m) => m.start >= start && m.start < end)) {
    const [from, to] = [match.start - start + opening.length, Math.min(match.end, end) - start + opening.length];
    const last = highlights.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else highlights.push([from, to]);
  }
  return { snippet: opening + text.slice(start, end) + (end < text.length ? '…' : ''), highlights };
}

/** The start of the word at `offset`, or failing that of the character. */
function wordStart(text: string, offset: number): number {
  if (offset >= text.length) return text.length;
  const start = text.lastIndexOf(' ', offset) + 1;
  if (offset - start <= LONGEST_WORD) return start;
  return /[\uDC00-\uDFFF]/.test(text.charAt(offset)) ? offset - 1 : offset;
}
