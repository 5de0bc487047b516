import { mkdirSync, realpathSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Database as Connection, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { busyRefusal, PATIENCE_MS } from '../disk/lock.js';
import { Statement, type Exports, type SqlValue } from './statement.js';
import { installVfs, VFS_NAME, type Vfs } from './vfs.js';

export type { SqlValue };

interface Engine {
  sqlite: Sqlite3Static;
  vfs: Vfs;
}

let engine: Promise<Engine> | undefined;

async function loadEngine(): Promise<Engine> {
  const sqlite = await (await import('@sqlite.org/sqlite-wasm')).default();
  // It would print each failed statement, which is thrown anyway.
  sqlite.config.warn = () => undefined;
  return { sqlite, vfs: installVfs(sqlite) };
}

/** Opens or creates an owner-only SQLite file that several processes may use at once. */
export async function openDatabase(path: string): Promise<Database> {
  const loaded = await (engine ??= loadEngine());
  mkdirSync(dirname(path), { recursive: true });
  // Every route to the file must lead to the same locks.
  const real = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  return new Database(real, loaded);
}

/** Whether SQLite found the file's content unusable, as opposed to failing to reach it. */
export function isDamage(error: unknown): boolean {
  const signs = /^SQLITE_(CORRUPT|NOTADB)|no such (table|column)|vtable constructor failed|file format/;
  return error instanceof Error && error.name === 'SQLite3Error' && signs.test(error.message);
}

const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Every call is synchronous, and waits for other processes' locks. */
export class Database {
  private readonly connection: Connection;
  private readonly statements = new Map<string, Statement>();

  constructor(
    readonly path: string,
    private readonly engine: Engine,
  ) {
    const { oo1, capi } = engine.sqlite;
    this.connection = this.explained(() => new oo1.DB({ filename: path, flags: 'c', vfs: VFS_NAME }));
    let waitingSince = 0;
    const wait = (_: unknown, attempts: number): number => {
      if (attempts === 0) waitingSince = Date.now();
      Atomics.wait(sleeper, 0, 0, 1 + Math.random() * Math.min(2 + attempts, 20));
      return Number(Date.now() - waitingSince < PATIENCE_MS);
    };
    capi.sqlite3_busy_handler(this.connection, wait, 0);
  }

  /** Several statements, without parameters. */
  exec(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  /** Returns the number of rows changed. */
  run(sql: string, values: SqlValue[] = []): number {
    this.all(sql, values);
    return (this.engine.sqlite.wasm.exports as Exports).sqlite3_changes(this.connection.pointer ?? 0);
  }

  all<Row>(sql: string, values: SqlValue[] = []): Row[] {
    return this.explained(() => {
      let statement = this.statements.get(sql);
      if (!statement) this.statements.set(sql, (statement = new Statement(this.engine.sqlite, this.connection, sql)));
      return statement.execute(values) as Row[];
    });
  }

  get<Row>(sql: string, values: SqlValue[] = []): Row | undefined {
    return this.all<Row>(sql, values)[0];
  }

  /** Commits all of `work` or none of it. A `read` sees one state throughout, and keeps no writer from starting. */
  transaction<T>(work: () => T, mode: 'write' | 'read' = 'write'): T {
    this.run(mode === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      if (!this.engine.sqlite.capi.sqlite3_get_autocommit(this.connection)) this.run('ROLLBACK');
    }
  }

  close(): void {
    this.connection.close();
  }

  /** Throws the cause, such as a full disk, in place of SQLite's "I/O error". */
  private explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const busy = error instanceof Error && error.message.startsWith('SQLITE_BUSY');
      throw this.engine.vfs.takeFailure() ?? (busy ? busyRefusal(this.path) : error);
    }
  }
}
