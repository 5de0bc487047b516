// The database between real processes and threads.
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Claim } from '../../../extension/store/disk/claim.js';
import { openDatabase } from '../../../extension/store/sqlite/database.js';

const folder = mkdtempSync(join(tmpdir(), 'baton-sharing-'));
const writer = join(folder, 'writer.mjs');
const ROWS = 3;

beforeAll(() => {
  const entryPoints = [join(import.meta.dirname, 'writer.ts')];
  buildSync({ entryPoints, outfile: writer, bundle: true, format: 'esm', platform: 'node' });
  copyFileSync(
    createRequire(import.meta.url).resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm'),
    join(folder, 'sqlite3.wasm'),
  );
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Each row fills a page, and every commit raises all of them by one. */
async function counters(name: string) {
  const path = join(folder, `${name}.db`);
  const database = await openDatabase(path);
  database.exec('CREATE TABLE counters (n, padding)');
  for (let row = 0; row < ROWS; row++) database.run('INSERT INTO counters VALUES (0, zeroblob(7000))');
  const values = () => database.all<{ n: number }>('SELECT DISTINCT n FROM counters').map(({ n }) => n);
  return { path, database, values };
}

test('four writers lose nothing, and a reader never sees half a commit', async () => {
  const { path, values } = await counters('four');
  let running = true;
  const writers = [1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, [writer, path, '25']));
  const all = Promise.all(writers).finally(() => (running = false));
  while (running) {
    expect(values()).toHaveLength(1);
    await new Promise((resume) => setTimeout(resume, 3));
  }
  await all;
  expect(values()).toEqual([100]);
});

test('a kill at any step of a commit leaves all of it or none, and only thanks to the journal', async () => {
  let tornWithoutJournal = 0;
  for (let step = 1; ; step++) {
    const { path, database } = await counters(`kill-${step}`);
    database.close();
    const { status } = spawnSync(process.execPath, [writer, path, '1', 'kill', String(step)]);
    copyFileSync(path, `${path}.bare`);
    const [recovered, bare] = [await openDatabase(path), await openDatabase(`${path}.bare`)];
    expect(recovered.all('SELECT DISTINCT n FROM counters')).toHaveLength(1);
    expect(recovered.run('UPDATE counters SET n = 7')).toBe(ROWS);
    if (bare.all('SELECT DISTINCT n FROM counters').length > 1) tornWithoutJournal++;
    if (status === 0) break;
    expect(step).toBeLessThan(60);
  }
  expect(tornWithoutJournal).toBeGreaterThan(0);
});

test('a full disk is reported as such and loses nothing', async () => {
  const { path, values } = await counters('full');
  expect(spawnSync(process.execPath, [writer, path, '1', 'full', '5'], { encoding: 'utf8' }).stderr).toContain(
    'ENOSPC',
  );
  expect(values()).toEqual([0]);
});

/** Plants a rival's claim, made from one of ours by `change`, and tells whether it counts. */
function blocks(change: (fields: string[]) => void, ageMs = 0): boolean {
  const locks = mkdtempSync(join(folder, 'locks-'));
  new Claim(locks, 'exclusive');
  const [name] = readdirSync(locks);
  const fields = name.split('~');
  change(fields);
  const path = join(locks, fields.join('~'));
  renameSync(join(locks, name), path);
  utimesSync(path, new Date(Date.now() - ageMs), new Date(Date.now() - ageMs));
  return new Claim(locks, 'exclusive').hasRival('exclusive');
}

test("a live claim blocks; a dead process's, a reused pid's and another host's old one do not", () => {
  const [HOST, PID, THREAD] = [1, 2, 3];
  const hour = 3_600_000;
  expect(blocks(() => undefined)).toBe(true);
  expect(blocks((fields) => (fields[PID] = String(spawnSync(process.execPath, ['-v']).pid)))).toBe(false);
  expect(blocks((fields) => (fields[THREAD] &&= `${fields[THREAD]}0`), hour)).toBe(false);
  expect(blocks((fields) => (fields[THREAD] = ''), hour)).toBe(false);
  expect(blocks((fields) => (fields[HOST] = 'elsewhere'))).toBe(true);
  expect(blocks((fields) => (fields[HOST] = 'elsewhere'), hour)).toBe(false);
  expect(blocks((fields) => (fields[HOST] = 'elsewhere'), -hour)).toBe(false);
});

test.runIf(process.platform === 'linux')('a thread that ended inside a transaction blocks nobody', async () => {
  const { path, database, values } = await counters('thread');
  const worker = new Worker(writer, { argv: [path, '1', 'hang'], stdout: true });
  await once(worker, 'message');
  expect(readdirSync(`${path}.locks`).join()).toContain('reserved');
  expect(values()).toEqual([0]);
  await worker.terminate();
  database.run('UPDATE counters SET n = n + 5');
  expect(values()).toEqual([5]);
});
