// Keeps the engram in step with the vault. The engram is a cache: whatever is missed here, `catchUpIndex` makes good.
import { setImmediate as breathe } from 'node:timers/promises';
import type { SessionSummary } from '../../core/history/summary.js';
import { Refusal } from '../../core/refusal.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { unlessDamaged } from '../history/damage.js';
import { listSessions, loadSession } from '../history/sessions.js';
import { isAdopted, type Project } from '../project/project.js';
import type { Database } from '../sqlite/database.js';
import { discardEngram, withEngram } from './connection.js';
import { existingEngrams, locateEngram } from './location.js';
import { deleteSession, scrub, sessionRow, writeSession } from './rows.js';
import { sessionRows } from './session-rows.js';

export interface Change {
  revision: string;
  /** The first turn that changed. The session need hold no earlier one. */
  fromTurn?: number;
  /** The revision that the earlier turns belong to. */
  previousRevision?: string | null;
}

export interface CatchUpOptions {
  signal?: AbortSignal;
  progress?(done: number, total: number): void;
  /** Default: the project's own engram. */
  path?: string;
  /** Ids of the sessions to index. Default: all. */
  only?: Set<string>;
}

/** A commit's worth of text. It fits SQLite's page cache, so readers are kept out only while it is written. */
const BATCH_CHARACTERS = 4_000_000;
const TURNS_PER_LOAD = 200;

/** One commit for all, which is much cheaper than one each. */
export async function indexSessions(project: Project, changes: (Change & { session: StoredSession })[]): Promise<void> {
  const missed = new Set<string>();
  await withEngram(project, locateEngram(project), (database) =>
    database.transaction(() => {
      for (const { session, revision, fromTurn = 1, previousRevision } of changes) {
        const indexed = sessionRow(database, session.id)?.revision;
        if (indexed === revision) continue;
        if (fromTurn === 1 || indexed === previousRevision) writeSession(database, session, revision, fromTurn);
        else missed.add(session.id);
      }
    }),
  );
  if (missed.size) await catchUpIndex(project, { only: missed });
}

/** Leaves none of these sessions' text or words in any of the project's engrams. Remove them from the vault first. */
export async function removeFromIndex(project: Project, ...ids: string[]): Promise<void> {
  for (const path of existingEngrams(project)) {
    await withEngram(project, path, (database) => {
      database.transaction(() => ids.forEach((id) => deleteSession(database, id)));
      scrub(database);
    });
  }
}

/** What the engram lacks, oldest first, and what it should no longer hold. */
export function backlog(project: Project, database: Database): { stale: SessionSummary[]; gone: string[] } {
  const indexed = new Map(sessionRows(database).map(({ id, revision }) => [id, revision]));
  const sessions = listSessions(project);
  const stale = sessions.filter(({ id, revision }) => indexed.get(id) !== revision).reverse();
  for (const { id } of sessions) indexed.delete(id);
  return { stale, gone: [...indexed.keys()] };
}

/** Indexes what the vault has and the engram lacks. Returns how many sessions that was. */
export async function catchUpIndex(project: Project, options: CatchUpOptions = {}): Promise<number> {
  if (!isAdopted(project)) return 0;
  const path = options.path ?? locateEngram(project);
  // Sessions that arrive meanwhile are their importer's to index.
  const due = options.only ?? new Set(listSessions(project).map(({ id }) => id));
  let total = 0;
  for (;;) {
    const left = await withEngram(project, path, (database) => {
      const { stale, gone } = backlog(project, database);
      total = Math.max(total, stale.filter(({ id }) => due.has(id)).length);
      const rest = total || gone.length ? database.transaction(() => indexBatch(project, database, due)) : 0;
      if (!rest) scrub(database);
      return rest;
    });
    if (!left) return total;
    options.progress?.(total - left, total);
    await breathe();
    options.signal?.throwIfAborted();
  }
}

/** Returns how many sessions are left. The backlog is read under the write lock, so no work is done twice. */
function indexBatch(project: Project, database: Database, due: Set<string>): number {
  const { stale, gone } = backlog(project, database);
  for (const id of gone) deleteSession(database, id);
  const sessions = stale.filter(({ id }) => due.has(id));
  let characters = 0;
  for (const [done, { id, revision, turns }] of sessions.entries()) {
    // A long session spans several commits. Its revision says how far it has come.
    const partial = `${revision} to `;
    const indexed = sessionRow(database, id)?.revision ?? '';
    let reached = indexed.startsWith(partial) ? Number(indexed.slice(partial.length)) : 0;
    do {
      if (characters > BATCH_CHARACTERS) return sessions.length - done;
      const range = { from: reached + 1, to: (reached += TURNS_PER_LOAD) };
      const session = readable(() => loadSession(project, id, range));
      if (!session) {
        due.delete(id);
        break;
      }
      characters += writeSession(database, session, reached < turns ? partial + reached : revision, range.from);
    } while (reached < turns);
  }
  return 0;
}

/** A session that is damaged, or was forgotten a moment ago, must not keep the others from being found. */
function readable(load: () => StoredSession): StoredSession | null {
  try {
    return unlessDamaged(load);
  } catch (error) {
    if (error instanceof Refusal && error.reason === 'no_session') return null;
    throw error;
  }
}

/** Builds the engram afresh from the vault. Returns the number of sessions. */
export async function rebuildIndex(project: Project, options: CatchUpOptions = {}): Promise<number> {
  const path = locateEngram(project);
  if (existingEngrams(project).includes(path)) await discardEngram(path);
  return catchUpIndex(project, options);
}
