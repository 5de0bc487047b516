// The engram as ranking sees it, narrowed by a search's filters.
import { quote } from '../../core/search/expression.js';
import { passageId, PASSAGES_PER_TURN, turnId, TURNS_PER_SESSION } from '../../core/search/passage-id.js';
import type { IndexedSession, PassageIndex } from '../../core/search/passage-index.js';
import type { Role } from '../../core/transcript/session.js';
import type { Database, SqlValue } from '../sqlite/database.js';
import { sessionRows } from './session-rows.js';

export interface Filters {
  role?: Role | undefined;
  /** Formats that count. */
  formats?: string[] | undefined;
  /** A path, or its end, with `/`. */
  file?: string | undefined;
  /** Milliseconds since 1970; `until` is just past the end. */
  since?: number | undefined;
  until?: number | undefined;
  /** A session's full id. */
  session?: string | undefined;
}

const MOST_MENTIONS = 2_000;
const inList = (value: string): string => `+(${value}) IN (SELECT value FROM json_each(?))`;
const turnOf = (passage: string): string => `${passage} / ${PASSAGES_PER_TURN}`;

function admits({ formats, session, since = -Infinity, until = Infinity }: Filters, row: IndexedSession): boolean {
  return (
    (!formats || formats.includes(row.format)) &&
    (session ?? row.id) === row.id &&
    row.updated >= since &&
    row.started < until
  );
}

/** Ids of the turns that edited, read or named the file, as JSON. */
function turnsWithFile(database: Database, file: string): string {
  const escaped = file.replace(/[\\%_]/g, '\\$&');
  const found = database.get<{ ids: string }>(
    `SELECT json_group_array(id) AS ids FROM (
       SELECT id FROM turns WHERE files LIKE '%' || ?1 || '%' ESCAPE '\\' AND
         '/' || replace(files, char(10), '//') || '/' LIKE '%/' || ?1 || '/%' ESCAPE '\\'
       UNION SELECT ${turnOf('id')} FROM (
         SELECT rowid AS id, text FROM passage_index(?2) ORDER BY rowid DESC LIMIT ${MOST_MENTIONS}
       ) WHERE ' ' || lower(replace(text, '\\', '/')) || ' ' GLOB ?3)`,
    [escaped, quote(file), `*[^a-z0-9_.-]${file.toLowerCase().replace(/[*?[]/g, '[$&]')}[^a-z0-9_-]*`],
  );
  return found?.ids ?? '[]';
}

/** An SQL condition on a passage's `rowid`, with its values. */
function conditionFor(database: Database, filters: Filters, keys: number[] | null): [string, SqlValue[]] {
  const { role, file, since, until } = filters;
  const turn = turnOf('found.rowid');
  const tests: [string, SqlValue][] = [];
  if (keys) tests.push([inList(`${turn} / ${TURNS_PER_SESSION}`), JSON.stringify(keys)]);
  if (file) tests.push([inList(turn), turnsWithFile(database, file)]);
  // A turn without a time passes on its session's.
  const ofTurn = (test: string): string => `coalesce((SELECT ${test} FROM turns WHERE id = ${turn}), 1)`;
  if (role) tests.push([ofTurn('role = ?'), role]);
  if (since !== undefined) tests.push([ofTurn('time >= ?'), since]);
  if (until !== undefined) tests.push([ofTurn('time < ?'), until]);
  return [tests.map(([sql]) => `AND ${sql}`).join(' '), tests.map(([, value]) => value)];
}

/** Use it within one read transaction. */
export function filteredIndex(database: Database, filters: Filters): PassageIndex {
  const sessions = sessionRows(database);
  const keys = sessions.filter((row) => admits(filters, row)).map(({ key }) => key);
  const [condition, values] = conditionFor(database, filters, keys.length < sessions.length ? keys : null);
  const startOf = (key: number): number => passageId(turnId(key, 0));
  const lowest = startOf(keys.reduce((a, b) => Math.min(a, b), keys[0] ?? 0));
  const beyond = startOf(keys.reduce((a, b) => Math.max(a, b), -1) + 1);
  // One row of JSON crosses from wasm much faster than many rows.
  const ids = (select: string, parameters: SqlValue[]): number[] =>
    JSON.parse(
      database.get<{ ids: string }>(`SELECT json_group_array(id) AS ids FROM (${select})`, parameters)?.ids ?? '[]',
    ) as number[];

  return {
    sessions,
    matching: (expression, limit, below = beyond) =>
      ids(
        `SELECT rowid AS id FROM passage_index(?) AS found
         WHERE rowid >= CAST(? AS INTEGER) AND rowid <= CAST(? AS INTEGER) ${condition} ORDER BY rowid DESC LIMIT ?`,
        [expression, lowest, below - 1, ...values, limit],
      ),
    openings: (key, limit) =>
      ids(
        `SELECT id FROM passages AS found
         WHERE id >= ? AND id < ? AND id % ${PASSAGES_PER_TURN} = 0 ${condition} ORDER BY id LIMIT ?`,
        [startOf(key), startOf(key + 1), ...values, limit],
      ),
    read: (wanted) =>
      database.all(
        `SELECT passages.id, text, role, timestamp FROM passages JOIN turns ON turns.id = ${turnOf('passages.id')}
         WHERE passages.id IN (SELECT value FROM json_each(?))`,
        [JSON.stringify(wanted)],
      ),
  };
}
