import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { vaultPlaces } from '../../../extension/store/records/places.js';
import { scratch } from './support.js';

function repository(settings = {}) {
  const box = scratch();
  const commit = (message) => box.git('add', '-A') + box.git('commit', '-qm', message);
  box.write('.baton.json', JSON.stringify(settings));
  commit('Start');
  return { ...box, commit };
}

test.each([['clean -fdq'], ['clean -fdxq'], ['stash -uq']])('with sharing on, git %s loses nothing', async (command) => {
  const { call, resume, git, exists } = repository({ shareRecords: true });
  const { path } = await call('remember', { text: 'Prices are in cents' });
  expect(git('status', '--porcelain', '-uall')).toBe(`?? ${path}\n`);
  git(...command.split(' '));
  expect(exists(path)).toBe(false);
  expect(await resume()).toContain('cents');
  await call('note', { text: 'Later work' });
  if (command.startsWith('stash')) git('stash', 'pop', '-q');
  expect(exists(path)).toBe(true);
});

test('with sharing on, a record committed on another branch still counts, and does not block its merge', async () => {
  const { call, resume, git, commit, exists } = repository({ shareRecords: true });
  const { path } = await call('remember', { text: 'Prices are in cents' });
  git('switch', '-qc', 'tax');
  commit('Add VAT');
  await resume();
  git('switch', '-q', 'main');
  await call('note', { text: 'Back on main' });
  expect([await resume(), exists(path)]).toEqual([expect.stringContaining('cents'), false]);
  git('merge', '-q', 'tax');
  git('reset', '-q', '--hard', 'HEAD');
  expect(await resume()).toContain('cents');
  git('reset', '-q', '--hard', 'HEAD~');
  expect(await resume()).toContain('cents');
});

test('with sharing on, a committed record that is removed stays removed', async () => {
  const { call, resume, git, commit, exists } = repository({ shareRecords: true });
  const { path } = await call('remember', { text: 'Prices are in cents' });
  commit('Share it');
  git('rm', '-q', path);
  commit('It was wrong');
  await call('note', { text: 'Later work' });
  expect([await resume(), exists(path)]).toEqual([expect.not.stringContaining('cents'), false]);
});

async function twoWorktrees() {
  const box = repository();
  const other = join(box.base, 'other');
  box.git('worktree', 'add', '-qb', 'tax', other);
  const record = await box.call('remember', { text: 'Prices are in cents' });
  await box.call('note', { text: 'Brings the files here' }, other);
  return { ...box, ...record, other };
}

test('of two hand edits in two worktrees the later wins in both, and the other is kept', async () => {
  const { resume, write, read, path, other, project } = await twoWorktrees();
  const text = read(path);
  utimesSync(write(join(other, path), text.replace('are in cents', 'are in yen')), 1000, 1000);
  write(path, text.replace('are in cents', 'are in pence'));
  await resume();
  for (const seen of [await resume({}, other), await resume()]) expect(seen).toMatch(/^(?![^]*yen)[^]*pence/);
  const { replaced } = vaultPlaces(project());
  expect(readdirSync(replaced).map((name) => readFileSync(join(replaced, name), 'utf8'))).toEqual([
    expect.stringContaining('yen'),
  ]);
});

test('two worktrees that change different fields at once keep both changes', async () => {
  const { call, id, other } = await twoWorktrees();
  await Promise.all([call('pinRecord', { id }, other), call('recordsEdit', { id, text: 'Prices are in pence' })]);
  expect((await call('recordsShow', { id })).record).toMatchObject({ pinned: true, text: 'Prices are in pence' });
});

test('a checkout that was in step with the vault still sees each later change', async () => {
  const { call, resume, write, read, git, path, id, other, project } = await twoWorktrees();
  const settle = async () => {
    await call('note', { text: 'In step' });
    utimesSync(vaultPlaces(project()).backup, 1000, 1000);
    await resume();
    expect(JSON.parse(readFileSync(vaultPlaces(project()).agreed, 'utf8')).inStep).toBeDefined();
  };
  await settle();
  await call('recordsEdit', { id, text: 'Prices are in yen' }, other);
  expect(await resume()).toContain('yen');
  await settle();
  write(path, read(path).replace('yen', 'pence'));
  await resume();
  expect(await resume({}, other)).toContain('pence');
  await settle();
  git('clean', '-fdxq');
  expect(await resume()).toContain('pence');
});
