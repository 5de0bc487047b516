// Keeps engrams open between calls, and replaces one that turns out to be damaged.
import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { busyRefusal, PATIENCE_MS } from '../disk/lock.js';
import type { Project } from '../project/project.js';
import { isDamage, openDatabase, type Database } from '../sqlite/database.js';
import { FileLock, LEVEL } from '../sqlite/file-lock.js';
import { journalOf } from '../sqlite/vfs.js';
import { preparePlace } from './location.js';
import { ensureSchema } from './schema.js';

interface Connection {
  database: Database;
  /** Tells the open file from a later one of the same name. */
  inode: bigint | undefined;
}

const MOST_CONNECTIONS = 4;
const SMALLEST_PAGE = 512;
const connections = new Map<string, Connection>();

const statOf = (path: string): { ino: bigint; size: bigint } | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

function disconnect(path: string): void {
  connections.get(path)?.database.close();
  connections.delete(path);
}

async function connect(project: Project, path: string): Promise<void> {
  await preparePlace(project, path);
  const database = await openDatabase(path);
  disconnect(path);
  for (const oldest of [...connections.keys()].slice(0, 1 - MOST_CONNECTIONS)) disconnect(oldest);
  connections.set(path, { database, inode: statOf(path)?.ino });
}

/** Runs `work` on the engram at `path`. When that is damaged, `work` runs again on an empty one. */
export async function withEngram<T>(project: Project, path: string, work: (database: Database) => T): Promise<T> {
  for (let repaired = false; ;) {
    const connection = connections.get(path);
    const file = statOf(path);
    if (!connection || !file || connection.inode !== file.ino) {
      await connect(project, path);
      continue;
    }
    try {
      if (ensureSchema(connection.database) && (repaired || endsOnPage(connection.database))) {
        return work(connection.database);
      }
    } catch (error) {
      if (repaired || !isDamage(error)) throw error;
    }
    await discardEngram(path, connection.inode);
    repaired = true;
  }
}

/** SQLite notices missing pages, but reads the lost end of its last page as zeros. */
function endsOnPage(database: Database): boolean {
  const pageSize = database.get<{ page_size: number }>('PRAGMA page_size')?.page_size ?? SMALLEST_PAGE;
  return Number(statOf(database.path)?.size) % pageSize === 0;
}

/** Deletes the engram once nobody is using it, unless another process has replaced it by then. */
export async function discardEngram(path: string, inode = statOf(path)?.ino): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  const lock = new FileLock(path);
  for (;;) {
    try {
      if (Object.values(LEVEL).every((level) => lock.raise(level))) {
        if (statOf(path)?.ino === inode) for (const file of [path, journalOf(path)]) rmSync(file, { force: true });
        return disconnect(path);
      }
    } finally {
      lock.lower(0);
    }
    if (Date.now() > deadline) throw busyRefusal(path);
    await sleep(Math.random() * 20);
  }
}
