// Writes and deletes a session's rows. The caller holds a transaction.
import { PASSAGE_KINDS, passageId, turnId } from '../../core/search/passage-id.js';
import type { IndexedSession } from '../../core/search/passage-index.js';
import { passagesOf } from '../../core/search/passages.js';
import { wordParts } from '../../core/search/word-parts.js';
import type { StoredSession, Turn } from '../../core/transcript/session.js';
import type { Database } from '../sqlite/database.js';

export interface SessionRow extends IndexedSession {
  revision: string;
}

export const sessionRow = (database: Database, id: string): SessionRow | undefined =>
  database.get('SELECT * FROM sessions WHERE id = ?', [id]);

const timeOf = (timestamp: string | null | undefined): number | null => Date.parse(timestamp ?? '') || null;

/** Replaces the session's turns from `fromTurn` on. Returns the number of characters indexed. */
export function writeSession(database: Database, session: StoredSession, revision: string, fromTurn = 1): number {
  const before = sessionRow(database, session.id);
  const key = before?.key ?? 1 + (database.get<{ key: number }>('SELECT max(key) AS key FROM sessions')?.key ?? 0);
  let passages = before ? before.passages - deleteTurns(database, key, fromTurn) : 0;
  let characters = 0;
  for (const turn of session.turns) {
    if (turn.index < fromTurn) continue;
    for (const text of writeTurn(database, turnId(key, turn.index), turn)) {
      passages++;
      characters += text.length;
    }
  }
  const updated = timeOf(session.updatedAt) ?? 0;
  const first = database.get<{ time: number | null }>('SELECT time FROM turns WHERE id = ?', [turnId(key, 1)]);
  // Not INSERT OR REPLACE: its savepoint would make FTS5 write a segment for every session.
  if (before) database.run('DELETE FROM sessions WHERE key = ?', [key]);
  database.run('INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', [
    ...[key, session.id, revision, session.title, session.source, session.format],
    ...[Number(session.subagent), first?.time ?? updated, updated, passages],
  ]);
  return characters;
}

function writeTurn(database: Database, id: number, turn: Turn): string[] {
  const files = [...new Set([...turn.edits.map(({ path }) => path), ...turn.viewed])].join('\n').replaceAll('\\', '/');
  database.run('INSERT INTO turns VALUES (?, ?, ?, ?, ?)', [
    id,
    turn.role,
    turn.timestamp,
    timeOf(turn.timestamp),
    files,
  ]);
  const passages = passagesOf(turn);
  return PASSAGE_KINDS.flatMap((kind) =>
    passages[kind].map((passage, order) => {
      // SQLite's string functions stop at a NUL.
      const text = passage.replaceAll('\0', ' ');
      const row = [passageId(id, kind, order), text, wordParts(text)];
      database.run('INSERT INTO passages VALUES (?, ?, ?)', row);
      database.run('INSERT INTO passage_index (rowid, text, parts) VALUES (?, ?, ?)', row);
      return text;
    }),
  );
}

/** Returns the number of passages deleted. */
function deleteTurns(database: Database, key: number, fromTurn: number): number {
  const turns = [turnId(key, fromTurn), turnId(key + 1, 0)];
  if (!database.run('DELETE FROM turns WHERE id >= ? AND id < ?', turns)) return 0;
  const passages = turns.map((turn) => passageId(turn));
  database.run(
    `INSERT INTO passage_index (passage_index, rowid, text, parts)
     SELECT 'delete', id, text, parts FROM passages WHERE id >= ? AND id < ?`,
    passages,
  );
  return database.run('DELETE FROM passages WHERE id >= ? AND id < ?', passages);
}

/** The text stays in the file's free space, and its words in the index, until `scrub`. */
export function deleteSession(database: Database, id: string): void {
  const row = sessionRow(database, id);
  if (row) deleteTurns(database, row.key, 1);
  database.run('DELETE FROM sessions WHERE id = ?', [id]);
  database.run("INSERT OR IGNORE INTO chores VALUES ('scrub')");
}

export const scrubIsDue = (database: Database): boolean =>
  Boolean(database.get("SELECT 1 FROM chores WHERE name = 'scrub'"));

/** Rewrites the file without what was deleted, if that is due. The one call here that needs no transaction. */
export function scrub(database: Database): void {
  if (!scrubIsDue(database)) return;
  // FTS5's own secure-delete would make the file unreadable to SQLite 3.40.
  database.exec(`
    INSERT INTO passage_index (passage_index) VALUES ('optimize');
    PRAGMA temp_store = FILE;
    VACUUM;
    PRAGMA temp_store = MEMORY;
    DELETE FROM chores WHERE name = 'scrub';`);
}
