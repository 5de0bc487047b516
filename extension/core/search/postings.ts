// Finds which passages hold each term, with a bound on the work however common a term is.
import { allOf, expressionOf } from './expression.js';
import { sessionOfTurn, turnOfPassage } from './passage-id.js';
import type { PassageIndex } from './passage-index.js';
import type { Term } from './query.js';

export interface Postings {
  term: Term;
  ids: number[];
  /** Of all passages, from 0 to 1. Estimated for a common term. */
  share: number;
  /** How much a match says: the term's weight times its rarity. */
  worth: number;
}

/** Ids read for a whole query, and the least for one term. */
const QUERY_ALLOWANCE = 5_000;
const LEAST_ALLOWANCE = 700;
const MOST_ALLOWANCE = 1_500;
/** Ids read for each combination of terms. */
const COMBINATION_ALLOWANCE = 200;
const MOST_COMBINED = 5;

export function findPostings(index: PassageIndex, terms: Term[]): Postings[] {
  const allowance = Math.round(Math.min(MOST_ALLOWANCE, Math.max(LEAST_ALLOWANCE, QUERY_ALLOWANCE / terms.length)));
  const total = passagesFrom(index, 0);
  const all = terms.map((term): Postings => {
    const ids = index.matching(expressionOf(term), allowance);
    const seen = passagesFrom(index, ids[allowance - 1] ?? 0);
    const share = (ids.length + 0.5) / (seen + 1);
    return { term, ids, share, worth: term.weight * Math.log(1 / Math.max(share, 1 / (total + 1)) + 0.1) };
  });
  const common = all.filter(({ ids }) => ids.length === allowance);
  if (common.length) addCombinations(index, all, common, allowance);
  return all;
}

function passagesFrom({ sessions }: PassageIndex, passage: number): number {
  const lowest = sessionOfTurn(turnOfPassage(passage));
  return sessions.reduce((sum, { key, passages }) => (key >= lowest ? sum + passages : sum), 0);
}

/** A common term's older passages count only where they hold other terms too. */
function addCombinations(index: PassageIndex, all: Postings[], common: Postings[], allowance: number): void {
  const rarestFirst = all.filter(({ ids }) => ids.length).sort((a, b) => a.share - b.share);
  const below = Math.max(...common.map(({ ids }) => ids[allowance - 1] ?? 0));
  const expressions = (some: Postings[]): string[] => some.map(({ term }) => expressionOf(term));
  const add = (to: Postings[], expression: string): void => {
    const ids = index.matching(expression, COMBINATION_ALLOWANCE, below);
    for (const postings of to) postings.ids.push(...ids);
  };
  if (rarestFirst.length < 2) return;
  add(rarestFirst, allOf(expressions(rarestFirst)));
  const required = rarestFirst.filter(({ term }) => term.required);
  if (required.length > 1 && required.length < rarestFirst.length) add(required, allOf(expressions(required)));
  if (rarestFirst.length < 3) return;
  const [rarest, ...others] = rarestFirst;
  for (const postings of others.filter((other) => common.includes(other)).slice(0, MOST_COMBINED)) {
    if (rarest) add([rarest, postings], allOf(expressions([rarest, postings])));
  }
}
