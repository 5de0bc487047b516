import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catchUpIndex } from '../../../extension/store/engram/indexing.js';
import { sessionFolder } from '../../../extension/store/history/layout.js';
import { history, turns } from './history.js';

test('a long session that was cancelled part way is finished by the next search', async () => {
  const box = history();
  const texts = Array.from({ length: 420 }, (_, n) => `marker${n + 1} ${'-'.repeat(21_000)}`);
  await box.add('long', turns(...texts), { derive: false });
  const cancel = new AbortController();
  await expect(catchUpIndex(box.project, { signal: cancel.signal, progress: () => cancel.abort() })).rejects.toThrow(
    'aborted',
  );
  const found = await box.places('marker1 marker200 marker201 marker420');
  expect(found.sort()).toEqual(['long:1', 'long:200', 'long:201', 'long:420']);
  expect(await catchUpIndex(box.project)).toBe(0);
});

test('a session damaged in the vault does not hide the others', async () => {
  const box = history();
  const { id } = await box.add('bad', turns('a heron'), { derive: false });
  await box.add('good', turns('another heron'), { derive: false });
  const folder = sessionFolder(box.project, id);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile() && !entry.name.endsWith('.json')) writeFileSync(join(folder, entry.name), 'garbage');
  }
  expect(await box.places('heron')).toEqual(['good:1']);
});

test("during another process's import, search answers from what is indexed", async () => {
  const box = history();
  await box.add('first', turns('a heron'));
  await box.add('second', turns('another heron'), { derive: false });
  const mark = box.write(join(box.project.vault, 'unfinished', `${process.ppid}-import`), '');
  expect(await box.places('heron')).toEqual(['first:1']);
  rmSync(mark);
  expect(await box.places('heron')).toHaveLength(2);
});
