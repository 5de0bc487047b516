// What outlasts its session. The digest is bounded, so reading it costs the same however long the history is.
import * as z from 'zod';
import { minedItemSchema, type MinedKind } from './item.js';
import { repeats } from './repeats.js';

export const datedItemSchema = minedItemSchema.extend({
  /** The turn's time, else the session's. */
  at: z.string(),
});
export type DatedItem = z.infer<typeof datedItemSchema>;

const LIMITS: [kind: MinedKind, fromOneSession: number, inAll: number][] = [
  ['instruction', 15, 200],
  ['dead-end', 25, 400],
  ['decision', 5, 100],
];

export const carriesOver = (kind: MinedKind): boolean => LIMITS.some(([each]) => each === kind);

export function newestItemFirst(a: DatedItem, b: DatedItem): number {
  if (a.at !== b.at) return a.at < b.at ? 1 : -1;
  return b.turn - a.turn || (a.id < b.id ? -1 : 1);
}

/** The digest with `session`'s part replaced by the best of `items`. Of two that say the same, the newer stays. */
export function carry(digest: DatedItem[], session: string, items: DatedItem[]): DatedItem[] {
  return LIMITS.flatMap(([kind, fromOneSession, inAll]) => {
    let kept = digest.filter((item) => item.kind === kind && item.session !== session);
    const best = items.filter((item) => item.kind === kind).sort((a, b) => b.weight - a.weight);
    for (const item of best.slice(0, fromOneSession)) {
      const same = kept.filter((other) => repeats(item, other));
      if (same.some((other) => newestItemFirst(other, item) < 0)) continue;
      kept = [...kept.filter((other) => !same.includes(other)), item];
    }
    return kept.sort(newestItemFirst).slice(0, inAll);
  }).sort(newestItemFirst);
}
