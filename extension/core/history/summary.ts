import * as z from 'zod';
import { sessionSchema } from '../transcript/session.js';

/** All that is known of a stored session without reading its turns. */
export const summarySchema = sessionSchema.omit({ turns: true, compactions: true }).extend({
  id: z.string().regex(/^\w+$/),
  /** The host's title, else the start of the first prompt. */
  title: z.string(),
  /** Name of the file that last changed the session. */
  source: z.string(),
  /** Where that file was. Null for pasted text. */
  path: z.string().nullable(),
  startedAt: z.string().nullable(),
  updatedAt: z.string(),
  /** When the host last wrote to that file. Later than `updatedAt` during a long turn. */
  writtenAt: z.string(),
  turns: z.number(),
  /** The most tokens its context ever held, which can prove a larger window. */
  peakTokens: z.number().default(0),
  /** Changes whenever the content does. */
  revision: z.string(),
  /** A fork's first turns are copies of another session's. */
  inherited: z.object({ session: z.string(), turns: z.number() }).nullable(),
});

export type SessionSummary = z.infer<typeof summarySchema>;

export function newestFirst(a: SessionSummary, b: SessionSummary): number {
  if (a.updatedAt !== b.updatedAt) return a.updatedAt < b.updatedAt ? 1 : -1;
  return a.id < b.id ? -1 : 1;
}
