import * as z from 'zod';
import { LONGEST_ANCHOR, LONGEST_FIELD, MOST_ANCHORS, SECTIONS } from './sections.js';

const text = z.string().max(LONGEST_FIELD);

export const rubricItemSchema = z.object({
  id: z.string().regex(/^[\w-]{1,40}$/),
  section: z.enum(SECTIONS),
  kind: z.enum(['thread', 'instruction', 'dead-end', 'noise', 'other']),
  /** Who put it in its section. The user and steering outrank the defaults, which outrank the draft. */
  origin: z.enum(['draft', 'defaults', 'steering', 'user']),
  /** What it is about, in words that hold in any section. */
  text,
  /** A remark that holds only in its present section, such as why it is uncertain. */
  note: text,
  /** The one line that it comes down to when compressed. */
  outcome: text,
  /** The file that holds its detail, relative to the project. */
  pointer: text,
  /** What must survive unchanged when it is kept. */
  anchors: z.array(z.string().max(LONGEST_ANCHOR)).max(MOST_ANCHORS),
  /** Its share of the context, estimated. 0 where the transcript does not show it. */
  tokens: z.number().nonnegative(),
  /** Its first and last turn. */
  turns: z.tuple([z.number(), z.number()]).nullable(),
});

export const rubricSchema = z.object({
  /** What the session is about now. */
  title: text,
  /** Steering that names no section. */
  focus: text,
  /** For the lore file only: a host may carry out what the block asks for. */
  next: text,
  items: z.array(rubricItemSchema).max(200),
  /** How many turns and compactions the session had when this was drafted. */
  turns: z.number(),
  compactions: z.number(),
});

export type RubricItem = z.infer<typeof rubricItemSchema>;
export type Rubric = z.infer<typeof rubricSchema>;
