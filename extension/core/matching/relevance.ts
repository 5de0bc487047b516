import type { Rarity } from './compare.js';
import { likeness, type Term } from './terms.js';

/** A term that many of a project's records hold tells them apart less. */
export function rarityAmong(documents: Term[][]): Rarity {
  const counts = new Map<string, number>();
  for (const terms of documents) {
    for (const stem of new Set(terms.map((term) => term.stem))) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  // Smoothed, so that a project with three records does not take a word in two of them for a common one.
  const size = documents.length + 10;
  return ({ stem }) => Math.log(1 + size / (counts.get(stem) ?? 1)) / Math.log(1 + size);
}

export interface Relevance {
  /** About 1 for each telling term in common, less in a long text. */
  score: number;
  shared: string[];
}

/** How much a text bears on a question, whatever the role of its words. */
export function relevance(asked: Term[], terms: Term[], rarity: Rarity): Relevance {
  const shared = new Map<string, { text: string; worth: number }>();
  for (const term of terms) {
    const worth =
      Math.max(0, ...asked.map((other) => likeness(term, other) ** 2 * Math.sqrt(term.weight * other.weight))) *
      rarity(term);
    const key = term.meanings[0] ?? term.stem;
    if (worth > (shared.get(key)?.worth ?? 0)) shared.set(key, { text: term.text, worth });
  }
  const found = [...shared.values()].sort((a, b) => b.worth - a.worth);
  const sum = found.reduce((all, { worth }) => all + worth, 0);
  return { score: sum / Math.max(1, terms.length / 15) ** 0.3, shared: found.map(({ text }) => text) };
}
