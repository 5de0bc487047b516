import * as z from 'zod';

export const minedKindSchema = z.enum([
  'goal',
  'instruction',
  'open',
  'dead-end',
  'decision',
  'finding',
  'command',
  'done',
  'context',
]);

const placeSchema = z.object({
  /** Its number among the passages of its turn. */
  nth: z.number(),
  /** Offset of its paragraph or list item in the turn's text. */
  block: z.number(),
  /** It holds some items of a list, and more follow. */
  listGoesOn: z.boolean().optional(),
});
export type Place = z.infer<typeof placeSchema>;

export const minedItemSchema = z.object({
  /** Depends on the session and the words alone, so it survives a reindex and later turns. */
  id: z.string(),
  kind: minedKindSchema,
  /** The quotation as one line, without its Markdown. */
  text: z.string(),
  /** What was tried. Every dead end has one, and an outcome. */
  approach: z.string().optional(),
  outcome: z.string().optional(),
  /** What the agent said or did on a request or a complaint that is no standing instruction. */
  response: z.string().optional(),
  /** The request that the quotation answers. `spare` when the quotation is as clear without it. */
  about: z
    .object({ text: z.string(), turn: z.number(), place: placeSchema.optional(), spare: z.boolean().optional() })
    .optional(),
  /** What the user said next about the same thing, where that may overturn it. */
  reaction: z.string().optional(),
  /** The agent only put it forward, or said it before the turn's work was done. */
  stance: z.enum(['proposed', 'mid-work']).optional(),
  place: placeSchema.optional(),
  session: z.string(),
  turn: z.number(),
  role: z.enum(['user', 'assistant']),
  timestamp: z.string().nullable(),
  /** Files that the session edited and the quotation concerns. */
  files: z.array(z.string()),
  /** The rule that found it. */
  rule: z.string(),
  /** How much the next agent needs it, compared with the session's other items. */
  weight: z.number(),
  verdict: z.enum(['confirmed', 'edited']).optional(),
  pinned: z.boolean().optional(),
});

export type MinedKind = z.infer<typeof minedKindSchema>;
export type MinedItem = z.infer<typeof minedItemSchema>;

export const HEADINGS: Record<MinedKind, string> = {
  goal: 'Goal, as first asked',
  instruction: 'The user’s instructions',
  open: 'Still open',
  'dead-end': 'Dead ends',
  decision: 'Decisions',
  finding: 'Findings (faults may since be fixed)',
  command: 'Commands that work',
  done: 'Done',
  context: 'How it went, oldest first (not all of it held)',
};

export function deadEnd(approach: string, outcome: string): Pick<MinedItem, 'kind' | 'text' | 'approach' | 'outcome'> {
  return { kind: 'dead-end', text: `${approach} → ${outcome}`, approach, outcome };
}

/** Two FNV-1a hashes: the core has no synchronous digest, and an id needs no secrecy. */
export function itemId(session: string, text: string): string {
  const source = `${session}\n${text}`;
  const half = (seed: number): string => {
    let hash = seed;
    for (let at = 0; at < source.length; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x01000193);
    return (hash >>> 12).toString(16).padStart(5, '0');
  };
  return `m-${half(0x811c9dc5)}${half(0x2545f491)}`;
}
