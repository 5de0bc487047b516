import * as z from 'zod';
import { sessionSchema, todoSchema } from '../session.js';

/** A prompt's place in a log, with all that the records before it contribute to those after it. */
export const bookmarkSchema = z.object({
  /** Byte at which the prompt's record starts. */
  offset: z.number(),
  turnsBefore: z.number(),
  head: sessionSchema.omit({ turns: true, compactions: true }),
  todos: z.array(todoSchema.extend({ id: z.string() })),
  memo: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

export type Bookmark = z.infer<typeof bookmarkSchema>;
export type ListedTodo = Bookmark['todos'][number];

/** A reading that began at a bookmark met a record that reaches behind it. The log must be read from its start. */
export class BehindBookmark extends Error {}
