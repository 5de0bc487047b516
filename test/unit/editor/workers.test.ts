import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '../../../extension/editor/worker/answer.js';
import { Workers } from '../../../extension/editor/worker/workers.js';
import { sandbox } from '../../support/sandbox.js';

const request = (name, more = {}) => ({ name, input: {}, dir: null, trusted: true, ...more });

function start() {
  const workers = new Workers(join(import.meta.dirname, 'fixtures/worker.mjs'), () => {});
  onTestFinished(() => workers.dispose());
  return workers;
}

test('short work is answered while long work blocks, and cancelling ends the blocked process', async () => {
  const workers = start();
  const controller = new AbortController();
  let long;
  const pid = await new Promise((resolve) => {
    long = workers.long(request('spin'), { signal: controller.signal, progress: ({ message }) => resolve(+message) });
  });
  expect((await workers.short(request('echo'))).output.pid).not.toBe(pid);
  controller.abort();
  await expect(long).rejects.toMatchObject({ reason: 'cancelled' });
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), { timeout: 60_000 });
});

test('short work that turns out long does not hold up the next', async () => {
  const workers = start();
  const stuck = await new Promise((resolve) => {
    workers.short(request('spin'), { progress: ({ message }) => resolve(+message) }).catch(() => {});
  });
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 5000);
  const answered = workers.short(request('echo'));
  later.mockRestore();
  expect((await answered).output.pid).not.toBe(stuck);
  process.kill(stuck);
});

test('a worker stays warm, and is replaced when it dies', async () => {
  const workers = start();
  const pid = async () => (await workers.short(request('echo'))).output.pid;
  const first = await pid();
  expect(await pid()).toBe(first);
  await expect(workers.short(request('crash'))).rejects.toMatchObject({ reason: 'worker_stopped' });
  expect(await pid()).not.toBe(first);
});

test('a refusal arrives with its details', async () => {
  const refused = { reason: 'busy', message: 'Wait.', details: { holder: 'other' } };
  await expect(start().short(request('refuse'))).rejects.toMatchObject(refused);
});

test('the worker of an untrusted workspace is told to run no git', async () => {
  const workers = start();
  expect((await workers.long(request('echo', { trusted: false }))).output.noGit).toBe('1');
  expect((await workers.long(request('echo'))).output.noGit).toBeUndefined();
});

test('an untrusted workspace runs only what reads', async () => {
  const { root: dir } = sandbox({ git: false });
  const input = { key: 'shareRecords', value: 'on' };
  const write = request('configSet', { dir, input, trusted: false });
  await expect(answer(write, {})).rejects.toMatchObject({ reason: 'untrusted_workspace' });
  expect(existsSync(join(dir, '.baton.json'))).toBe(false);
  expect(await answer(request('projectStatus', { dir, trusted: false }), {})).toMatchObject({ wrote: false });
  expect(await answer({ ...write, trusted: true }, {})).toMatchObject({ wrote: true });
});

test('with no folder, only an operation that needs the project is refused', async () => {
  await expect(answer(request('sessionTitles'), {})).rejects.toMatchObject({ reason: 'no_folder' });
  expect((await answer(request('configPrompt'), {})).output.text).toContain('Baton');
  await expect(answer(request('constructor'), {})).rejects.toMatchObject({ reason: 'unknown_operation' });
});
