// What a link carries.
import * as z from 'zod';

export const LIMITS = { objective: 600, prose: 4000, entry: 1000, detail: 2000, list: 100 };
export const TASK_STATUSES = ['todo', 'in_progress', 'blocked', 'done'] as const;
export const CONSTRAINT_KINDS = ['must', 'must_not', 'budget', 'deadline', 'legal', 'technical'] as const;

export const filled = (most: number): z.ZodString => z.string().trim().min(1, 'it is empty').max(most);
export const webAddress = z.url({ protocol: /^https?$/, error: 'it must be an http or https address' }).max(2000);
const entry = filled(LIMITS.entry);
const list = <Item extends z.ZodType>(item: Item, description: string): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(LIMITS.list).default([]).describe(description);

export const stateSchema = z.strictObject({
  objective: filled(LIMITS.objective).describe('What the work is for.'),
  summary: filled(LIMITS.prose).describe('Where the work stands.'),
  handoffNote: z.string().trim().max(LIMITS.prose).optional().describe('A word to whoever picks it up.'),
  tasks: list(z.strictObject({ title: entry, status: z.enum(TASK_STATUSES) }), 'Work that is done or still to do.'),
  constraints: list(z.strictObject({ kind: z.enum(CONSTRAINT_KINDS), text: entry }), 'Rules that the work must keep.'),
  deadEnds: list(
    z.strictObject({ approach: entry, outcome: filled(LIMITS.detail) }),
    'What was tried, and why it failed.',
  ),
  decisions: list(
    z.strictObject({ decision: entry, rationale: z.string().trim().max(LIMITS.detail).default('') }),
    'What was decided, and why.',
  ),
  verified: list(entry, 'Claims that were checked, and how.'),
  findings: list(entry, 'Causes, facts and commands that work.'),
  openQuestions: list(entry, 'What is not yet known.'),
  files: list(entry, 'Paths that matter, relative to the project.'),
  sources: list(z.strictObject({ title: entry, url: webAddress }), 'Pages worth reading.'),
});

export type LinkState = z.output<typeof stateSchema>;
export type Section = keyof LinkState;
export const SECTIONS = stateSchema.keyof().options;
