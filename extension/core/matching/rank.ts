import { rarityAmong, relevance } from './relevance.js';
import { termsOf } from './terms.js';

const RELEVANT_FROM = 0.45;
/** Beside a strong answer, one that shares a stray word is noise. */
const SHARE_OF_BEST = 0.2;

/** The items that bear on `question`, best first, with the terms that say so. */
export function rankByRelevance<Item>(
  question: string,
  items: Item[],
  textOf: (item: Item) => string,
): { item: Item; terms: string[] }[] {
  const asked = termsOf(question);
  const read = items.map((item) => ({ item, terms: termsOf(textOf(item)) }));
  const rarity = rarityAmong(read.map(({ terms }) => terms));
  const scored = read
    .map(({ item, terms }) => ({ item, ...relevance(asked, terms, rarity) }))
    .sort((a, b) => b.score - a.score);
  // A question of weak words alone, such as "test", still has answers.
  const attainable = relevance(asked, asked, rarity).score;
  const least = Math.max(Math.min(RELEVANT_FROM, attainable / 2), SHARE_OF_BEST * (scored[0]?.score ?? 0));
  return scored.filter(({ score }) => score > 0 && score >= least).map(({ item, shared }) => ({ item, terms: shared }));
}
