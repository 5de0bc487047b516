// Keeps the engram in step with the vault. The engram is a cache: whatever is missed here, `catchUpIndex` makes good.
import { setImmediate as breathe } from 'node:timers/promises';
import type { SessionSummary } from '../../core/history/summary.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { listSessions, loadSession } from '../history/sessions.js';
import { isAdopted, type Project } from '../project/project.js';
import type { Database } from '../sqlite/database.js';
import { discardEngram, withEngram } from './connection.js';
import { existingEngrams, locateEngram } from './location.js';
import { deleteSession, scrub, scrubIsDue, sessionRow, writeSession } from './rows.js';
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
}

/** A commit's worth of text. It fits SQLite's page cache, so readers are kept out only while it is written. */
const BATCH_CHARACTERS = 4_000_000;
const TURNS_PER_LOAD = 400;

export function indexSession(project: Project, session: StoredSession, change: Change): Promise<void> {
  return indexSessions(project, [{ session, ...change }]);
}

/** One commit for all, which is much cheaper than one each. */
export async function indexSessions(project: Project, changes: (Change & { session: StoredSession })[]): Promise<void> {
  await withEngram(project, locateEngram(project), (database) =>
    database.transaction(() => {
      for (const { session, revision, fromTurn = 1, previousRevision } of changes) {
        const indexed = sessionRow(database, session.id)?.revision;
        if (indexed === revision) continue;
        if (fromTurn === 1 || indexed === previousRevision) writeSession(database, session, revision, fromTurn);
        else writeSession(database, loadSession(project, session.id), revision);
      }
    }),
  );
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

export function isCurrent(project: Project, database: Database): boolean {
  const { stale, gone } = backlog(project, database);
  return !stale.length && !gone.length && !scrubIsDue(database);
}

/** Indexes what the vault has and the engram lacks. Returns how many sessions that was. */
export async function catchUpIndex(project: Project, options: CatchUpOptions = {}): Promise<number> {
  if (!isAdopted(project)) return 0;
  const path = options.path ?? locateEngram(project);
  let total = 0;
  for (;;) {
    const left = await withEngram(project, path, (database) => {
      const { stale, gone } = backlog(project, database);
      total = Math.max(total, stale.length);
      const rest = stale.length || gone.length ? database.transaction(() => indexBatch(project, database)) : 0;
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
function indexBatch(project: Project, database: Database): number {
  const { stale, gone } = backlog(project, database);
  for (const id of gone) deleteSession(database, id);
  let characters = 0;
  for (const [done, { id, revision, turns }] of stale.entries()) {
    if (characters > BATCH_CHARACTERS) return stale.length - done;
    for (let from = 1; from === 1 || from <= turns; from += TURNS_PER_LOAD) {
      characters += writeSession(
        database,
        loadSession(project, id, { from, to: from + TURNS_PER_LOAD - 1 }),
        revision,
        from,
      );
    }
  }
  return 0;
}

/** Builds the engram afresh from the vault. Returns the number of sessions. */
export async function rebuildIndex(project: Project, options: CatchUpOptions = {}): Promise<number> {
  const path = locateEngram(project);
  if (existingEngrams(project).includes(path)) await discardEngram(path);
  return catchUpIndex(project, options);
}
