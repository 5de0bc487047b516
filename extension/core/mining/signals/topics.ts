// How a chat's topic words are spread over it.
import type { Chat, Exchange } from '../chat.js';
import { once } from '../once.js';

export interface Spread {
  passages: number;
  exchanges: number;
  prompts: number;
  /** Positions of the last exchange, and the last prompt, that had it. */
  last: number;
  lastPrompt: number;
}

const UNSEEN: Spread = { passages: 1, exchanges: 1, prompts: 0, last: -1, lastPrompt: -1 };
/** Of a pasted log or document, the passages that count as what a prompt is about. */
const PASTED_TOPICS = 3;

const termsAsked = once(
  ({ typed, pasted }: Exchange): Set<string> =>
    new Set([...typed, ...pasted.slice(0, PASTED_TOPICS)].flatMap(({ terms }) => terms)),
);
export const promptTopics = (exchange: Exchange | undefined): Set<string> =>
  exchange ? termsAsked(exchange) : new Set();

export class Topics {
  private readonly spreads = new Map<string, Spread>();
  private latest: { terms: string[]; spreads: Spread[] } | undefined;
  private passages = 0;

  constructor({ exchanges }: Chat) {
    for (const { typed, said, position } of exchanges) {
      for (const { terms } of typed) this.count(terms, position, true);
      for (const { terms } of said) this.count(terms, position, false);
    }
  }

  /** Of each of a passage's terms. Several signals ask in turn, so the last answer is kept. */
  spreadsOf(terms: string[]): Spread[] {
    if (this.latest?.terms !== terms) this.latest = { terms, spreads: terms.map((term) => this.of(term)) };
    return this.latest.spreads;
  }

  private of(term: string): Spread {
    return this.spreads.get(term) ?? UNSEEN;
  }

  /** The share of `terms` that `others` has too. A rare word counts for more. */
  share(terms: string[], others: Set<string> | string[]): number {
    const has = (term: string): boolean => (Array.isArray(others) ? others.includes(term) : others.has(term));
    if (!terms.some(has)) return 0;
    let whole = 0;
    let shared = 0;
    this.spreadsOf(terms).forEach(({ passages }, at) => {
      const rarity = Math.log((this.passages + 1) / passages);
      whole += rarity;
      if (has(terms[at] ?? '')) shared += rarity;
    });
    return whole ? shared / whole : 0;
  }

  private count(terms: string[], position: number, typed: boolean): void {
    this.passages++;
    for (const term of terms) {
      let spread = this.spreads.get(term);
      if (!spread)
        this.spreads.set(term, (spread = { passages: 0, exchanges: 0, prompts: 0, last: -1, lastPrompt: -1 }));
      spread.passages++;
      if (spread.last !== position) spread.exchanges++;
      spread.last = position;
      if (!typed) continue;
      if (spread.lastPrompt !== position) spread.prompts++;
      spread.lastPrompt = position;
    }
  }
}
