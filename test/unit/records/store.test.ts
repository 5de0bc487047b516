import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listRecords } from '../../../extension/store/records/list.js';
import { scratch } from './support.js';

test('a hand edit shows, is redacted, and survives git clean; git sees no record', async () => {
  const { call, resume, read, write, git, exists } = scratch();
  const { path } = await call('remember', { text: 'Prices are in cents' });
  expect(git('status', '--porcelain')).toBe('');
  const key = ['ghp', 'a1'.repeat(18)].join('_');
  write(path, read(path).replace('cents', `pence ${key}`));
  expect(await resume()).toContain('Prices are in pence [redacted]');
  git('clean', '-fdxq');
  expect(await resume()).toContain('Prices are in pence');
  await call('note', { text: 'Any write restores the files' });
  expect(exists(path)).toBe(true);
});

test('a file deleted by hand stays deleted until it is restored', async () => {
  const { call, resume, root, exists } = scratch();
  const { id, path } = await call('remember', { text: 'Prices are in cents' });
  rmSync(join(root, path));
  await call('note', { text: 'Later work' });
  expect(await resume()).not.toContain('cents');
  expect(exists(path)).toBe(false);
  await call('recordsRestore', { id });
  expect(await resume()).toContain('cents');
});

test('worktrees share records and their edits, and each prefers its own branch', async () => {
  const { call, resume, git, base } = scratch();
  git('commit', '--allow-empty', '-qm', 'Start');
  const other = join(base, 'other');
  git('worktree', 'add', '-qb', 'tax', other);
  const { id } = await call('remember', { text: 'Prices are in cents' });
  await call('checkpoint', { task: 'Fix the login' });
  await call('checkpoint', { task: 'Add VAT' }, other);
  await call('recordsEdit', { id, text: 'Prices are in pence' }, other);
  expect(await resume()).toMatch(/Task: Fix the login[^]*pence[^]*Other live tasks\n- Add VAT · on tax/);
});

test('broken, newer and linked files are named and left as they are', async () => {
  const { call, resume, write, read, base, root, project } = scratch();
  const { path, id } = await call('ruleOut', { approach: 'Poll', outcome: 'Too slow' });
  write(path, read(path).replace(/## Outcome[^]*/, ''));
  write('continuity/records/newer.md', '---\nbaton: 9\nkind: note\n---\nx');
  const outside = write(join(base, 'outside.md'), '---\nkind: memory\ncreated: 2026-01-01\n---\nElsewhere');
  symlinkSync(outside, join(root, 'continuity/records/link.md'));
  expect(listRecords(project()).broken).toHaveLength(3);
  expect(await resume()).toContain(`${path}: It has no outcome. Write one under "## Outcome".`);
  expect(await resume()).not.toContain('Elsewhere');
  await expect(call('recordsRetire', { id })).rejects.toMatchObject({ reason: 'broken_record' });
  expect(read(path)).toContain('Poll');
});

test('reading writes nothing, and a records folder that leads outside is refused', async () => {
  const { call, resume, root, base, project } = scratch();
  expect(await resume()).toContain('Nothing is recorded');
  expect([readdirSync(root), existsSync(project().vault)]).toEqual([['.git'], false]);
  mkdirSync(join(base, 'out'));
  symlinkSync(join(base, 'out'), join(root, 'continuity'));
  await expect(call('note', { text: 'x' })).rejects.toMatchObject({ reason: 'outside_project' });
});
