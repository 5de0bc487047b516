import { statSync } from 'node:fs';
import { listSessions } from '../history/sessions.js';
import { projectPath, type Project } from '../project/project.js';
import { isDamage, openDatabase } from '../sqlite/database.js';
import { backlog } from './indexing.js';
import { locateEngram } from './location.js';

export interface IndexHealth {
  path: string;
  bytes: number;
  state: 'ok' | 'missing' | 'behind' | 'damaged';
  /** Sessions that are yet to be indexed or removed. */
  pending: number;
}

/** Reads the whole engram and repairs nothing. */
export async function checkIndex(project: Project): Promise<IndexHealth> {
  const file = locateEngram(project);
  const bytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const found = { path: projectPath(project, file), bytes, pending: listSessions(project).length };
  if (!bytes) return { ...found, state: 'missing' };
  const database = await openDatabase(file);
  try {
    const check = database.get<{ quick_check: string }>('PRAGMA quick_check(1)');
    if (check?.quick_check !== 'ok') return { ...found, state: 'damaged' };
    const { stale, gone } = backlog(project, database);
    const pending = stale.length + gone.length;
    return { ...found, pending, state: pending ? 'behind' : 'ok' };
  } catch (error) {
    if (isDamage(error)) return { ...found, state: 'damaged' };
    throw error;
  } finally {
    database.close();
  }
}
