// What a person made of a mined item.
import * as z from 'zod';
import { datedItemSchema, type DatedItem } from './carry.js';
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

/** A verdict also settles its item's repeats, except that a retired one comes back when it is said anew. */
function settles({ item, removed }: Verdict, other: DatedItem): boolean {
  if (item.id === other.id) return true;
  return !(removed?.how === 'retired' && other.at > removed.at) && repeats(item, other);
}

export function applyVerdicts(items: DatedItem[], verdicts: Verdict[]): DatedItem[] {
  const own = new Map(verdicts.map((verdict) => [verdict.item.id, verdict]));
  const results = items.flatMap((item) => {
    const verdict = own.get(item.id) ?? verdicts.find((each) => settles(each, item));
    if (verdict?.removed) return [];
    return verdict ? judged(verdict) : item;
  });
  return [...new Map(results.map((item) => [item.id, item])).values()];
}
