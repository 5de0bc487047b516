// What a person made of a mined item.
import * as z from 'zod';
import { carriesOver, datedItemSchema, type DatedItem } from './carry.js';
import { withoutWordsOf } from './companions.js';
import { minedKindSchema } from './item.js';
import { repeats } from './repeats.js';

export const verdictSchema = z.object({
  /** As it was mined. Kept whole, so that the verdict stands even if later rules no longer find it. */
  item: datedItemSchema,
  confirmed: z.boolean().optional(),
  pinned: z.boolean().optional(),
  edit: z
    .object({
      kind: minedKindSchema,
      text: z.string(),
      approach: z.string().optional(),
      outcome: z.string().optional(),
    })
    .optional(),
  /** Dismissed: it was never right. Retired: it held until `at`. */
  removed: z.object({ how: z.enum(['dismissed', 'retired']), at: z.string() }).optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** The item as its verdict leaves it. */
export function judged({ item, confirmed, pinned, edit }: Verdict): DatedItem {
  const { approach, outcome, ...common } = item;
  const verdict = edit ? 'edited' : confirmed ? 'confirmed' : undefined;
  return { ...(edit ? { ...common, ...edit } : item), ...(verdict && { verdict }), ...(pinned && { pinned }) };
}

/** Characters, and the share of the shorter text. */
const SAME_WORDS = { least: 40, share: 0.6 };

/** Another release may quote the same words of a turn under another label, or with more or less around them. */
function isRecut(item: DatedItem, other: DatedItem): boolean {
  if (item.session !== other.session || item.turn !== other.turn) return false;
  // Of another session only what carries over is at hand, so there the lack of an item shows nothing.
  if (item.kind !== other.kind && (carriesOver(other.kind) || [item.kind, other.kind].includes('goal'))) return false;
  const length = Math.max(SAME_WORDS.least, Math.min(item.text.length, other.text.length) * SAME_WORDS.share);
  const endsWithin = (a: DatedItem, b: DatedItem): boolean =>
    a.text.length >= length && b.text.includes(a.text.slice(-length));
  return endsWithin(item, other) || endsWithin(other, item);
}

/** A verdict also settles its item's repeats, except that a retired one comes back when it is said anew. */
function settles({ item, removed }: Verdict, other: DatedItem, stillMined: Set<string>): boolean {
  if (!stillMined.has(item.id) && isRecut(item, other)) return true;
  return !(removed?.how === 'retired' && other.at > removed.at) && repeats(item, other);
}

export function applyVerdicts(items: DatedItem[], verdicts: Verdict[]): DatedItem[] {
  const own = new Map(verdicts.map((verdict) => [verdict.item.id, verdict]));
  const ids = new Set(items.map(({ id }) => id));
  const gone = verdicts.flatMap(({ item, removed, edit }) => (removed || edit ? item : []));
  const results = items.flatMap((item) => {
    const verdict = own.get(item.id) ?? verdicts.find((each) => settles(each, item, ids));
    if (verdict?.removed ?? verdict?.edit) gone.push(item);
    if (verdict?.removed) return [];
    return verdict ? judged(verdict) : item;
  });
  return [...new Map(results.map((item) => [item.id, withoutWordsOf(gone, item)])).values()];
}
