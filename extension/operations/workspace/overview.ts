import * as z from 'zod';
import { contextCurve } from '../../core/meter/curve.js';
import { measureContext } from '../../core/meter/measure.js';
import { lastChanged, ofKind, type Checkpoint } from '../../core/records/record.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { loadSession, requireSession } from '../../store/history/sessions.js';
import { listRecords } from '../../store/records/list.js';
import { readUserSettings } from '../../store/user-settings.js';
import { defineOperation } from '../operation.js';

export const sessionOverview = defineOperation({
  summary: "How a session's context filled, with its compactions and checkpoints.",
  readOnly: true,
  input: z.object({ session: z.string().min(1).describe("The session's id.") }),
  run({ session: reference }, { project }) {
    const summary = requireSession(project, reference);
    const session = loadSession(project, summary.id);
    return {
      session: summary,
      measure: measureContext(session, readUserSettings().contextWindow),
      curve: contextCurve(session),
      compactions: session.compactions.map(({ turn }) => turn),
      checkpoints: ofKind(listRecords(project).records, 'checkpoint').flatMap((checkpoint) => {
        const turn = turnOf(checkpoint, session);
        return turn === null ? [] : { turn, task: checkpoint.task, path: checkpoint.path };
      }),
    };
  },
});

/** The turn under way when the checkpoint was written. One that names no session belongs to any that was at work. */
function turnOf(checkpoint: Checkpoint, { id, hostId, turns, updatedAt }: StoredSession): number | null {
  const time = Date.parse(lastChanged(checkpoint));
  const turn = turns.findLast(({ timestamp }) => timestamp && Date.parse(timestamp) <= time)?.index ?? null;
  if (checkpoint.retired) return null;
  if (!checkpoint.session) return time <= Date.parse(updatedAt) ? turn : null;
  return checkpoint.session === id || checkpoint.session === hostId ? (turn ?? turns.length) : null;
}
