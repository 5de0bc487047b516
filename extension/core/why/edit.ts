// An edit of one file, with what led to it.
import * as z from 'zod';
import type { Format, StoredSession } from '../transcript/session.js';
import { reasoner } from './reason.js';
import { requestBehind } from './request.js';

export const explainedEditSchema = z.object({
  session: z.string(),
  turn: z.number(),
  step: z.number(),
  timestamp: z.string().nullable(),
  certain: z.boolean(),
  written: z.string().optional(),
  replaced: z.string().optional(),
  whole: z.boolean(),
  deleted: z.boolean(),
  request: z.object({ text: z.string(), turn: z.number(), approval: z.string().nullable() }).nullable(),
  reason: z.string().nullable(),
});

export type ExplainedEdit = z.infer<typeof explainedEditSchema>;

/** These hosts' tools insert text only by replacing some, so new text alone is a whole file. */
const REPLACING: Format[] = ['claude-code-log', 'gemini-log', 'antigravity-log', 'cline-export'];

/** The edits of `path` in the given turns. `session` must hold the turns that lead up to them too. */
export function explainEdits(session: StoredSession, path: string, turns: number[]): ExplainedEdit[] {
  return session.turns.flatMap((turn, position) => {
    if (!turns.includes(turn.index)) return [];
    const request = requestBehind(session.turns.slice(0, position));
    const reasonFor = reasoner(turn, request?.approval ? (session.turns[position - 2] ?? null) : null);
    return turn.edits
      .filter((edit) => edit.path === path)
      .map((edit) => {
        const { step, certain, written, replaced, deleted = false } = edit;
        const whole = !replaced && !!written && (REPLACING.includes(session.format) || written.endsWith('\n'));
        const place = { session: session.id, turn: turn.index, step, timestamp: turn.timestamp };
        return { ...place, certain, written, replaced, whole, deleted, request, reason: reasonFor(edit) };
      });
  });
}
