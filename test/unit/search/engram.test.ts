import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkIndex } from '../../../extension/store/engram/health.js';
import { catchUpIndex, rebuildIndex, removeFromIndex } from '../../../extension/store/engram/indexing.js';
import { openProject } from '../../../extension/store/project/project.js';
import { openDatabase } from '../../../extension/store/sqlite/database.js';
import { history, turns } from './history.js';

const LONG = Array.from({ length: 400 }, (_, n) => `Step ${n} of the walrus plan.`).join('\n');

async function filled(options?) {
  const box = history(options);
  await box.add('b', turns('a walrus again', 'noted'), { start: '2026-04-01T09:00:00Z' });
  await box.add('a', turns('plan the walrus', LONG));
  return box;
}

test.skipIf(spawnSync('sqlite3', ['-version']).error)('the ordinary sqlite3 reads it (needs sqlite3)', async () => {
  const box = await filled();
  await removeFromIndex(box.project, 'none');
  const ask = (sql) => JSON.parse(execFileSync('sqlite3', ['-json', box.engram, sql], { encoding: 'utf8' }));
  const rows = ask('SELECT * FROM chat_history');
  expect(Object.keys(rows[0])).toEqual(['id', 'session_id', 'timestamp', 'role', 'content']);
  expect(rows.map(({ content }) => content)).toEqual(['a walrus again', 'noted', 'plan the walrus', LONG]);
  expect(ask("SELECT text FROM passage_index('noting') ORDER BY rank")).toEqual([{ text: 'noted' }]);
  expect(
    ask("INSERT INTO passage_index (passage_index, rank) VALUES ('integrity-check', 1); PRAGMA integrity_check"),
  ).toEqual([{ integrity_check: 'ok' }]);
});

test.each([true, false])('it is owner-only and hidden from git (a repository at first: %s)', async (git) => {
  const box = await filled({ git });
  box.git('init', '-q');
  expect(box.git('status', '--porcelain', '-uall', 'history')).toBe('');
  if (process.platform !== 'win32') expect(statSync(box.engram).mode & 0o777).toBe(0o600);
});

test('a growing session adds no duplicates, also after a change was missed', async () => {
  const box = history();
  const steps = turns('otter one', 'otter two', 'otter three', 'otter four', 'otter five', 'otter six');
  await box.add('a', steps.slice(0, 2));
  await box.add('a', steps.slice(0, 3));
  await box.add('a', steps.slice(0, 5), { derive: false });
  await box.add('a', steps);
  expect(await catchUpIndex(box.project)).toBe(0);
  expect((await box.places('otter')).sort()).toEqual(['a:1', 'a:2', 'a:3', 'a:4', 'a:5', 'a:6']);
});

const overwrite = (path, change) => writeFileSync(path, change(readFileSync(path)));
const DAMAGE = {
  deleted: (path) => rmSync(join(path, '..'), { recursive: true }),
  emptied: (path) => truncateSync(path, 0),
  'cut in its header': (path) => truncateSync(path, 40),
  halved: (path) => truncateSync(path, statSync(path).size / 2),
  'cut by a few bytes': (path) => truncateSync(path, statSync(path).size - 900),
  garbage: (path) => writeFileSync(path, 'garbage '.repeat(5000)),
  'garbage after its header': (path) => overwrite(path, (bytes) => bytes.fill(0xab, 100).fill(9, 24, 28)),
  older: (path) => overwrite(path, (bytes) => bytes.fill(0, 60, 64).fill(9, 24, 28)),
};

test.each(Object.keys(DAMAGE))('an engram that is %s rebuilds itself with the same results', async (kind) => {
  const box = await filled();
  const before = await box.search('walrus step 399');
  expect(before.hits).toHaveLength(3);
  DAMAGE[kind](box.engram);
  expect(await box.search('walrus step 399')).toEqual(before);
  expect(await checkIndex(box.project)).toMatchObject({ state: 'ok', path: 'history/session_engram.db' });
});

test('the health check tells missing, behind and damaged apart', async () => {
  const box = history();
  const state = async () => (await checkIndex(box.project)).state;
  await box.add('a', turns('one'), { derive: false });
  expect(await state()).toBe('missing');
  await catchUpIndex(box.project);
  await box.add('b', turns('two'), { derive: false });
  expect(await state()).toBe('behind');
  DAMAGE.halved(box.engram);
  expect(await state()).toBe('damaged');
  expect(await rebuildIndex(box.project)).toBe(2);
  expect(await state()).toBe('ok');
});

test('a newer engram is refused untouched', async () => {
  const box = await filled();
  (await openDatabase(box.engram)).exec('PRAGMA user_version = 99');
  const bytes = readFileSync(box.engram);
  await expect(box.search('walrus')).rejects.toMatchObject({ reason: 'newer_format' });
  await expect(rebuildIndex(box.project)).rejects.toMatchObject({ reason: 'newer_format' });
  expect(readFileSync(box.engram).equals(bytes)).toBe(true);
});

test.each(['database', 'text'])("another program's %s at its place is left alone", async (kind) => {
  const box = history();
  const theirs = join(box.base, 'theirs.db');
  (await openDatabase(theirs)).exec('CREATE TABLE chat_history (content)');
  const bytes = kind === 'text' ? Buffer.from('my notes') : readFileSync(theirs);
  box.write(box.engram, bytes);
  await box.add('a', turns('a walrus'));
  await rebuildIndex(box.project);
  expect(await box.places('walrus')).toEqual(['a:1']);
  expect(readFileSync(box.engram).equals(bytes)).toBe(true);
  expect(box.git('status', '--porcelain', '-uall')).toBe('?? history/session_engram.db\n');
});

test('a history folder that links out of the project is not written through', async () => {
  const box = history();
  await box.add('a', turns('a walrus'), { derive: false });
  symlinkSync(box.home, join(box.root, 'history'), 'junction');
  await expect(box.search('walrus')).rejects.toMatchObject({ reason: 'outside_project' });
  expect(box.exists(join(box.home, 'session_engram.db'))).toBe(false);
});

test("a removed session leaves no text or words in any worktree's engram", async () => {
  const box = await filled();
  const secret = turns('xqzvault plans', `${LONG} kwyjiboHandler`);
  await box.add('secret', secret.slice(0, 1));
  const { id } = await box.add('secret', secret);
  box.git('commit', '-q', '--allow-empty', '-m', 'start');
  box.git('worktree', 'add', '-q', '../other');
  await catchUpIndex(openProject(join(box.base, 'other')));
  await box.type('walrus', false);
  const engrams = [
    box.engram,
    join(box.base, 'other', box.project.layout.engram),
    join(box.project.vault, 'engram.db'),
  ];
  const holding = () => engrams.filter((path) => /qzvault|wyjibo/i.test(readFileSync(path, 'latin1')));
  expect(holding()).toEqual(engrams);
  await removeFromIndex(box.project, id);
  expect(holding()).toEqual([]);
});

test('search writes nothing in an untrusted workspace, nor in a project without history', async () => {
  const box = history();
  expect((await box.search('walrus')).notes).toEqual([expect.stringContaining('baton import')]);
  expect(box.exists(box.project.vault)).toBe(false);
  await box.add('a', turns('a walrus'), { derive: false });
  const exclusions = box.read('.git/info/exclude');
  expect((await box.type('walr', false)).hits).toHaveLength(1);
  expect([box.exists('history'), box.read('.git/info/exclude')]).toEqual([false, exclusions]);
});
