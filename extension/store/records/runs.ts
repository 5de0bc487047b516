import * as z from 'zod';
import { runSchema, runsIn, type Run } from '../../core/records/claims.js';
import type { Checkpoint } from '../../core/records/record.js';
import { cachedForSession } from '../history/session-cache.js';
import { listSessions, loadSession } from '../history/sessions.js';
import type { Project } from '../project/project.js';

/** These bound the work, so that `resume` takes no longer in a large history. */
const MOST_SESSIONS = 4;
const MOST_TURNS = 200;

export interface SessionRun extends Run {
  session: string;
}

/** The commands that led up to a checkpoint, oldest first. Null when no transcript could show them. */
export function runsBefore(project: Project, checkpoint: Checkpoint): SessionRun[] | null {
  if (checkpoint.origin) return null;
  const precedes = (at: string | null): boolean => !at || Date.parse(at) <= Date.parse(checkpoint.created);
  const all = listSessions(project);
  const own = all.filter(({ id, hostId }) => [id, hostId].includes(checkpoint.session ?? ''));
  const sessions = own.length ? own : all.filter(({ startedAt }) => precedes(startedAt)).slice(0, MOST_SESSIONS);
  if (!sessions.length) return null;
  return sessions.toReversed().flatMap((summary) => {
    const runs = cachedForSession(project, summary, 'runs', z.array(runSchema), () =>
      runsIn(loadSession(project, summary.id, { from: Math.max(1, summary.turns - MOST_TURNS) }).turns),
    );
    return runs.filter(({ at }) => precedes(at)).map((run) => ({ ...run, session: summary.id }));
  });
}
