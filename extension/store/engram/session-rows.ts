import type { Database } from '../sqlite/database.js';
import type { SessionRow } from './rows.js';

const cache = new WeakMap<Database, { state: string; rows: SessionRow[] }>();

/** Every indexed session, newest first. Read again only after the file has changed. */
export function sessionRows(database: Database): SessionRow[] {
  const state = JSON.stringify([database.get('PRAGMA data_version'), database.get('SELECT total_changes()')]);
  const cached = cache.get(database);
  if (cached?.state === state) return cached.rows;
  const rows = database.all<SessionRow>('SELECT * FROM sessions ORDER BY updated DESC, id');
  cache.set(database, { state, rows });
  return rows;
}
