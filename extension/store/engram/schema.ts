// Nothing here may need more than SQLite 3.40, so that the ordinary `sqlite3` reads the engram.
import { PASSAGES_PER_KIND, PASSAGES_PER_TURN, TURNS_PER_SESSION } from '../../core/search/passage-id.js';
import { refuseNewer } from '../disk/read.js';
import type { Database } from '../sqlite/database.js';

/** "Btn1", in the file's header. */
export const APPLICATION_ID = 0x42746e31;
/** Raise it when the tables or the cutting of passages change: an older engram is then rebuilt. */
export const ENGRAM_VERSION = 1;

const TABLES = `
  CREATE TABLE sessions (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, revision TEXT NOT NULL, title TEXT, source TEXT NOT NULL,
    format TEXT NOT NULL, subagent INTEGER NOT NULL, started INTEGER NOT NULL, updated INTEGER NOT NULL,
    passages INTEGER NOT NULL
  );
  CREATE TABLE turns (
    id INTEGER PRIMARY KEY, role TEXT NOT NULL, timestamp TEXT, time INTEGER, files TEXT NOT NULL
  );
  CREATE TABLE passages (id INTEGER PRIMARY KEY, text TEXT NOT NULL, parts TEXT NOT NULL);
  CREATE VIRTUAL TABLE passage_index USING fts5(
    text, parts, content = passages, content_rowid = id, columnsize = 0,
    tokenize = 'porter unicode61 remove_diacritics 2'
  );
  INSERT INTO passage_index (passage_index, rank) VALUES ('hashsize', 16000000), ('automerge', 8);
  CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE VIEW chat_history (id, session_id, timestamp, role, content) AS
    SELECT turns.id, sessions.id, timestamp, role, (
      SELECT coalesce(group_concat(text, ''), '') FROM passages
      WHERE passages.id >= turns.id * ${PASSAGES_PER_TURN}
        AND passages.id < turns.id * ${PASSAGES_PER_TURN} + ${PASSAGES_PER_KIND}
    )
    FROM turns JOIN sessions ON key = turns.id / ${TURNS_PER_SESSION};
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${ENGRAM_VERSION};`;

/** Creates the tables in an empty file. False when the file holds an older layout. */
export function ensureSchema(database: Database): boolean {
  const version = (): number => database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  if (version() === ENGRAM_VERSION) return true;
  return database.transaction(() => {
    refuseNewer(database.path, version(), ENGRAM_VERSION);
    if (!database.get('SELECT 1 FROM sqlite_schema')) database.exec(TABLES);
    return version() === ENGRAM_VERSION;
  });
}
