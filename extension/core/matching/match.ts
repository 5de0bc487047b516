import { compare } from './compare.js';
import { rarityAmong, relevance } from './relevance.js';
import { termsOf } from './terms.js';

const SAME_FROM = 0.33;
const RELATED_FROM = 0.45;
const MOST_MATCHES = 5;
const MOST_RELATED = 4;

export interface Attempt {
  approach: string;
  outcome: string;
}

export interface Finding<Item> {
  item: Item;
  /** From 0 to 1. */
  score: number;
  terms: string[];
  why: string;
}

/** Sorts earlier attempts into those that are the proposed approach and those that are worth a look, best first. */
export function matchApproach<Item extends Attempt>(
  proposal: string,
  attempts: Item[],
): { matches: Finding<Item>[]; related: Finding<Item>[] } {
  const asked = termsOf(proposal);
  const read = attempts.map((item) => ({ item, approach: termsOf(item.approach), outcome: termsOf(item.outcome) }));
  const rarity = rarityAmong(read.map(({ approach }) => approach));
  const judged = read.map(({ item, approach, outcome }) => {
    const { sameness, conflict, shared, missing } = compare(asked, approach, outcome, rarity);
    const faintOutcome = outcome.map((term) => ({ ...term, weight: term.weight / 3 }));
    const topic = relevance(asked, [...approach, ...faintOutcome], rarity);
    const same = !conflict && (sameness >= SAME_FROM || item.approach.trim() === proposal.trim());
    const terms = same ? shared : topic.shared;
    const difference =
      conflict ?? `not clearly the same approach${missing.length ? ` (no "${missing.slice(0, 3).join('", "')}")` : ''}`;
    const why = same
      ? `The same approach: both have ${terms.join(', ')}.`
      : `Shares ${terms.join(', ')}, but is ${difference}.`;
    const finding = { item, score: Math.round(sameness * 100) / 100, terms, why };
    return { finding, same, rank: topic.score + sameness };
  });
  judged.sort((a, b) => b.rank - a.rank);
  const findings = (kept: typeof judged, most: number): Finding<Item>[] =>
    kept.slice(0, most).map(({ finding }) => finding);
  return {
    matches: findings(
      judged.filter(({ same }) => same).sort((a, b) => b.finding.score - a.finding.score),
      MOST_MATCHES,
    ),
    related: findings(
      judged.filter(({ same, rank }) => !same && rank >= RELATED_FROM),
      MOST_RELATED,
    ),
  };
}
