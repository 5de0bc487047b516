// The server's storage as one SQLite file, brought up to date by the migrations that D1 gets.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuseNewer } from '../store/disk/read.js';
import { openDatabase, type Database } from '../store/sqlite/database.js';
import type { Storage } from './platform.js';

function migrate(database: Database, folder: string): void {
  const names = readdirSync(folder).sort();
  const applied = database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  refuseNewer(database.path, applied, names.length);
  for (const name of names.slice(applied)) database.exec(readFileSync(join(folder, name), 'utf8'));
  if (applied < names.length) database.exec(`PRAGMA user_version = ${names.length}`);
}

export async function openEmbedded(data: string, migrations: string): Promise<Storage & { close(): void }> {
  const database = await openDatabase(join(data, 'links.db'));
  try {
    // A version is on disk before it is acknowledged, and a deleted one is overwritten.
    database.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    database.transaction(() => migrate(database, migrations));
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    transact: (statements) =>
      new Promise((resolve) =>
        resolve(database.transaction(() => statements.map(([sql, ...values]) => database.all(sql, values)))),
      ),
    close: () => database.close(),
  };
}
