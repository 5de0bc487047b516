import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changedFields, FORMS, typedValue } from '../../../extension/core/records/forms.js';
import { scratch } from './support.js';

test('each list holds its kinds, entries of checkpoints too, and says why a row is gone', async () => {
  const { call, root } = scratch();
  const { id } = await call('checkpoint', { task: 'Login', failed: ['Polling: too slow'], decisions: ['Use JWT'] });
  await call('remember', { text: 'The port is 3000' });
  await call('remember', { text: 'The port is 4000' });
  rmSync(join(root, (await call('note', { text: 'Oops' })).path));
  await call('recordsRetire', { id: `${id}.failed.1` });
  const rows = async (input) => (await call('recordRows', input)).rows.map(({ head, gone }) => [head, gone]);
  expect(await rows({ list: 'memory', gone: true })).toEqual([
    ['The port is 4000', undefined],
    ['The port is 3000', 'superseded'],
    ['Use JWT', undefined],
    [expect.stringContaining('note-oops'), 'deleted'],
  ]);
  expect(await rows({ list: 'ruled-out', gone: true })).toEqual([['Polling', 'retired']]);
  expect(await call('recordRows', { filter: 'PORT is', limit: 1 })).toMatchObject({ matching: 1, hidden: 1 });
});

test("a record that this checkout lacks opens as the vault's copy, and an edit there counts", async () => {
  const { call, git, read, write, resume, root } = scratch();
  const { path } = await call('remember', { text: 'Prices are in cents' });
  expect(await call('recordFile', { path })).toEqual({ file: join(root, path) });
  git('clean', '-fdxq');
  const { file } = await call('recordFile', { path });
  write(file, read(file).replace('cents', 'pence'));
  expect(await resume()).toContain('pence');
});

test('a form sends only what was changed, and keeps an entry of several lines whole', () => {
  const before = { task: 'Login', next: 'Patch it', failed: typedValue(['Polling:\ntoo slow']) };
  const after = { ...before, next: '', failed: `${before.failed}\n\nRetries: no help\n` };
  expect(changedFields(FORMS.checkpoint, before, after)).toEqual({
    next: '',
    failed: ['Polling:\ntoo slow', 'Retries: no help'],
  });
});
