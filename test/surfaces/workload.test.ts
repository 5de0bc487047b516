import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { antigravityExport } from '../support/chats.js';
import { REPOSITORY, sandbox } from '../support/sandbox.js';

const SPY = ['--require', join(import.meta.dirname, 'faults/flags.cjs')];
const BOUND = '--heap-growing-percent=20';
const chatIn = (box) => box.write('../chat.md', antigravityExport([{ user: 'Fix the login.' }, { agent: 'Done.' }]));

it('tunes V8 for a command, and still starts it from its compiled code', () => {
  const box = sandbox();
  const build = join(box.base, 'dist');
  cpSync(join(REPOSITORY, 'dist'), build, { recursive: true, filter: (path) => !path.endsWith('compiled') });
  const firstFlags = () =>
    [['import', chatIn(box)], ['--json', 'reindex'], ['resume'], ['hook', 'claude-code', 'edit'], ['sessions']].map(
      (args) =>
        spawnSync(process.execPath, [...SPY, join(build, 'baton.cjs'), ...args], { cwd: box.root, env: box.env })
          .stderr.toString()
          .match(/^--.*/m)?.[0],
    );
  // Compiled code that V8 rejects is replaced by a new file.
  const compiled = () =>
    readdirSync(join(build, 'compiled')).map((name) => statSync(join(build, 'compiled', name)).mtimeMs);

  expect(firstFlags()).toEqual([BOUND, BOUND, '--no-opt', '--no-opt', undefined]);
  const saved = compiled();
  expect(saved).toHaveLength(5);
  firstFlags();
  expect(compiled()).toEqual(saved);
});

it("bounds the heap of the editor's worker for an import, and leaves it the optimiser", async () => {
  const box = sandbox();
  const worker = fork(join(REPOSITORY, 'dist/worker.cjs'), { execArgv: SPY, env: box.env, silent: true });
  const flags = text(worker.stderr);
  try {
    for (const [name, input] of Object.entries({ resume: {}, importTranscripts: { paths: [chatIn(box)] } })) {
      worker.send({ type: 'call', id: 1, name, input, dir: box.root, trusted: true });
      let message;
      do [message] = await once(worker, 'message');
      while (message.type === 'progress');
      expect(message.type).toBe('done');
    }
  } finally {
    worker.disconnect();
  }
  expect((await flags).match(/^--.*/m)?.[0]).toBe(BOUND);
});
