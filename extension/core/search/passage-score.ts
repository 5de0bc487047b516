// The second pass of ranking: what a candidate's own text says.
import type { Candidate } from './candidates.js';
import { TELLS_TIME } from './english.js';
import { endOfRun, findMatches, type Match } from './matches.js';
import type { Query } from './query.js';
import { WEIGHTS } from './weights.js';
import { wordsOf, type Word } from './words.js';

/** In words. */
const USUAL_LENGTH = 50;
const NEAR = 8;
const REST_OF_QUESTION = /^[^.!。\n]{0,200}[?？](?![\w.?:])/;

export interface Reading {
  text: string;
  words: Word[];
  matches: Match[];
  /** The matches that stand in a question. */
  asked: Match[];
}

export function readPassage(text: string, { terms, openings }: Query): Reading {
  const words = wordsOf(text, openings);
  const matches = findMatches(words, terms);
  return { text, words, matches, asked: matches.filter(({ end }) => REST_OF_QUESTION.test(text.slice(end))) };
}

/** `answered` are the matches in the questions of the turn before. */
export function scorePassage(
  { text, words, matches, asked }: Reading,
  { nearby, background }: Candidate,
  answered: Match[],
  query: Query,
  worths: number[],
): number {
  const damping = WEIGHTS.saturation * (1 - WEIGHTS.length + (WEIGHTS.length * words.length) / USUAL_LENGTH);
  const relevance = worths.reduce((sum, worth, term) => {
    const countIn = (some: Match[]): number => some.filter((match) => match.term === term).length;
    const count = countIn(matches);
    const own = ((count * (1 + WEIGHTS.saturation)) / (count + damping)) * (count > countIn(asked) ? 1 : WEIGHTS.asked);
    const near = Math.max(nearby[term] ?? 0, countIn(answered) && WEIGHTS.answered);
    return sum + worth * Math.max(own, near);
  }, 0);
  return (
    relevance +
    WEIGHTS.session * background +
    WEIGHTS.proximity * proximity(matches, worths) +
    WEIGHTS.verbatim * verbatim(text, words, query) +
    WEIGHTS.opening * Number(matches[0]?.position === 0) +
    WEIGHTS.substance * Math.min(1, words.length / USUAL_LENGTH) -
    WEIGHTS.question * Number(/[?？]\s*$/.test(text)) +
    WEIGHTS.tellsTime * Number(query.asksForTime && TELLS_TIME.test(text))
  );
}

/** From 0 to 1: each term counts by how near it comes to another, and by no more than that other's worth. */
function proximity(matches: Match[], worths: number[]): number {
  const best = worths.map(() => 0);
  matches.forEach((match, at) => {
    for (const next of matches.slice(at + 1, at + NEAR)) {
      if (next.term === match.term || next.start < match.end) continue;
      const gap = next.position - match.position;
      const closeness = Math.min(worths[match.term] ?? 0, worths[next.term] ?? 0) * Math.max(0, 1 - (gap - 1) / NEAR);
      for (const { term } of [match, next]) best[term] = Math.max(best[term] ?? 0, closeness);
    }
  });
  return best.reduce((sum, closeness) => sum + closeness, 0);
}

/** The whole query stands there: best with its symbols, next with its endings. */
function verbatim(text: string, words: Word[], query: Query): number {
  if (query.literal && text.toLowerCase().includes(query.literal)) return 1.5;
  const starts: number[] = [];
  for (let at = 0; at < words.length; at++) if (words[at]?.stem && endOfRun(words, at, query.words)) starts.push(at);
  if (starts.some((start) => query.words.every(({ plain }, step) => words[start + step]?.plain === plain))) return 1;
  return starts.length ? 0.7 : 0;
}
