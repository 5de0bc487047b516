import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../extension/store/sqlite/database.js';
import { sandbox } from '../../support/sandbox.js';

test('a database keeps what was committed, and only that', async () => {
  const path = join(sandbox({ git: false }).root, 'données', 'a.db');
  const database = await openDatabase(path);
  database.exec('CREATE TABLE t (n, text, bytes)');
  expect(database.run('INSERT INTO t VALUES (?, ?, ?)', [2 ** 50, 'é😀', Uint8Array.of(0, 7)])).toBe(1);
  expect(() =>
    database.transaction(() => {
      database.run('DELETE FROM t');
      throw new Error('stop');
    }),
  ).toThrow('stop');
  database.exec('PRAGMA temp_store = FILE; VACUUM');
  database.close();
  const reopened = await openDatabase(path);
  expect(reopened.all('SELECT * FROM t')).toEqual([{ n: 2 ** 50, text: 'é😀', bytes: Uint8Array.of(0, 7) }]);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});
