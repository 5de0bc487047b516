import { existsSync } from 'node:fs';
import type { Project } from '../project/project.js';
import { readUserSettings } from '../user-settings.js';
import { pendingPath } from './forgotten.js';
import { listSessions } from './sessions.js';

const DAY_MS = 86_400_000;

/** Forgets the sessions that have been idle for longer than `retentionDays`, and returns their ids. */
export async function applyRetention(project: Project): Promise<string[]> {
  const { retentionDays } = readUserSettings();
  const oldest = Date.now() - (retentionDays ?? 0) * DAY_MS;
  const expired = retentionDays ? listSessions(project).filter(({ updatedAt }) => Date.parse(updatedAt) < oldest) : [];
  const ids = expired.map(({ id }) => id);
  if (ids.length || existsSync(pendingPath(project)))
    await (await import('./forget.js')).forgetSessions(project, ids, true);
  return ids;
}
