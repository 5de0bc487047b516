import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeDigest } from '../../../extension/core/records/digest.js';
import { tokenCost } from '../../../extension/core/text/tokens.js';
import { deadEndsForFile, statedLines } from '../../../extension/store/records/stated.js';
import { scratch } from './support.js';

test('recall finds a subject by its stems, within a kind, and not what was forgotten', async () => {
  const { call } = scratch();
  const fact = await call('remember', { text: 'Deployments go out on Tuesdays' });
  const rule = await call('remember', { text: 'Never deploy without a backup', kind: 'constraint' });
  await call('remember', { text: 'Prices are in cents' });
  const recalled = async (input) => (await call('recall', { query: 'deploying', ...input })).memories.map(({ id }) => id);
  expect((await recalled()).sort()).toEqual([fact.id, rule.id].sort());
  expect(await recalled({ kind: 'constraint' })).toEqual([rule.id]);
  await call('forgetMemory', { id: rule.id });
  expect(await recalled()).toEqual([fact.id]);
});

test('a pinned memory comes first, holds its place in a tight budget and bears on every task', async () => {
  const { call, resume } = scratch();
  const { id } = await call('remember', { text: 'Prices are in cents' });
  for (const day of ['Monday', 'Tuesday', 'Friday']) await call('remember', { text: `Backups run each ${day}` });
  const views = async () => [await resume({ budget: 80 }), (await call('context', { task: 'backups' })).text];
  for (const text of await views()) expect(text).not.toContain('cents');
  await call('pinRecord', { id });
  for (const text of await views()) expect(text).toContain('cents');
  expect((await call('listMemories')).memories[0]).toMatchObject({ id, pinned: true });
  await call('pinRecord', { id, off: true });
  for (const text of await views()) expect(text).not.toContain('cents');
});

test("a briefing gets its own branch's open work, loose notes and all that lasts", async () => {
  const { call, project } = scratch();
  await call('note', { text: 'Folded away' });
  await call('checkpoint', { task: 'Login', next: 'Read the logs', failed: ['Polling: too slow'] });
  await call('checkpoint', { task: 'Login', next: 'Patch the proxy', blockers: ['No key'] });
  await call('note', { text: 'Still loose' });
  await call('recordsRetire', await call('remember', { text: 'Retired' }));
  const texts = (branch) => statedLines(project(), { branch }).map(({ text }) => text);
  expect(texts('main')).toEqual(['Patch the proxy', 'No key', 'Still loose', 'Polling: too slow']);
  expect(texts('tax')).toEqual(['Polling: too slow']);
});

test("a file's dead ends are found by any spelling of its path, and a namesake's are not", async () => {
  const { call, project, root } = scratch();
  await call('ruleOut', { approach: 'Shard the map', outcome: 'Slower', files: ['api/cache.go'] });
  await call('checkpoint', { task: 'Speed', failed: ['A mutex in api/cache.go: deadlocks'] });
  await call('remember', { text: 'api/cache.go is generated' });
  const heads = (path) => deadEndsForFile(project(), path).map(({ head }) => head);
  for (const path of ['cache.go', './api/cache.go', `${root}/api/cache.go`])
    expect(heads(path)).toEqual(['A mutex in api/cache.go', 'Shard the map']);
  expect([heads('web/cache.go'), heads('api/mycache.go')]).toEqual([[], []]);
});

test('a digest counted line by line never costs more than it reports, or than its budget', () => {
  const piece = fc.constantFrom('a', 'tokenisation', ' ', '\n', '\n\n  ', '.', '-', '缓存', '。', 'é', '12345', '🙂');
  const text = fc.array(piece, { minLength: 1, maxLength: 40 }).map((parts) => parts.join(''));
  const entry = fc.record({ heading: fc.constantFrom('A', 'B'), rank: fc.nat(5), text, block: fc.boolean() });
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 20 }), fc.integer({ min: 50, max: 400 }), (entries, budget) => {
      const { text, tokens } = composeDigest(entries, budget, 'Nothing.');
      expect(tokenCost(text)).toBeLessThanOrEqual(tokens);
      expect(tokens).toBeLessThanOrEqual(budget);
    }),
  );
});

test('a note that a checkpoint folded in can still be edited, retired, restored and pinned', async () => {
  const { call, resume } = scratch();
  const { id } = await call('note', { text: 'The proxy sends the 401' });
  await call('checkpoint', { task: 'Login' });
  await call('recordsEdit', { id, text: 'The gateway sends the 401' });
  expect(await resume()).toMatch(/Notes\n- The gateway sends the 401/);
  await call('recordsRetire', { id });
  expect(await resume()).not.toContain('the 401');
  await call('recordsRestore', { id });
  expect(await resume()).toContain('The gateway');
  await call('pinRecord', { id });
  await call('checkpoint', { task: 'Tax' });
  expect(await resume()).toContain('The gateway');
});

test('a dead end that still holds loses its flag until its file changes again', async () => {
  const { call, write, resume } = scratch();
  write('cache.go', 'one');
  const { id } = await call('ruleOut', { approach: 'A mutex in cache.go', outcome: 'Deadlocks' });
  write('cache.go', 'two');
  expect(await resume()).toContain('changed since');
  await call('recordsEdit', { id, holds: true });
  expect(await resume()).not.toContain('changed since');
  write('cache.go', 'three');
  expect(await resume()).toContain('changed since');
});
