// What a person made of a mined item.
import * as z from 'zod';
import { datedItemSchema, type DatedItem } from './carry.js';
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

/** Characters. */
const SAME_WORDS = 40;

/** Another release may quote the same words of a turn under another label, or with more or less around them. */
function isRecut(item: DatedItem, other: DatedItem): boolean {
  if (item.session !== other.session || item.turn !== other.turn || (item.kind === 'goal') !== (other.kind === 'goal'))
    return false;
  const endsWithin = (a: DatedItem, b: DatedItem): boolean =>
    a.text.length >= SAME_WORDS && b.text.includes(a.text.slice(-SAME_WORDS));
  return endsWithin(item, other) || endsWithin(other, item);
}

/** A verdict also settles its item's repeats, except that a retired one comes back when it is said anew. */
function settles({ item, removed }: Verdict, other: DatedItem): boolean {
  if (item.id === other.id) return true;
  if (isRecut(item, other)) return true;
  return !(removed?.how === 'retired' && other.at > removed.at) && repeats(item, other);
}

export function applyVerdicts(items: DatedItem[], verdicts: Verdict[]): DatedItem[] {
  const own = new Map(verdicts.map((verdict) => [verdict.item.id, verdict]));
  const results = items.flatMap((item) => {
    const verdict = own.get(item.id) ?? verdicts.find((each) => settles(each, item));
    if (verdict?.removed) return [];
    return verdict ? judged(verdict) : item;
  });
  const reworded = verdicts.flatMap(({ item, removed, edit }) => (removed || edit ? item : []));
  return [...new Map(results.map((item) => [item.id, withoutWordsOf(reworded, item)])).values()];
}
