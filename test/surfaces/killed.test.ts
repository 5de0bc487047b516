import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { filesHolding, filesUnder, history, talk } from '../unit/history/support.js';
import { scenarios } from './faults/scenarios.js';

/** The files by which the next run mends what a killed one left. */
const RECOVERY = {
  'an import': { "the engram's journal": /-rollback$/, 'the mark of unfinished work': /unfinished[\\/]/ },
  'a Reincarnate': { 'the journal of renames': /handoffs.*journal/ },
};

async function killedAt(scenario, step, env = {}) {
  const h = history();
  await scenario.prepare(h);
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, 'faults/kill.cjs'))}`;
  const { status, stderr } = h.run(scenario.command, { env: { NODE_OPTIONS, KILL_AT: String(step), ...env } });
  const kind = /killed at a (\w+)/.exec(stderr)?.[1];
  if (!kind) expect(status, stderr).toBe(0);
  return { h, kind, files: filesUnder(h.base) };
}

const fails = (check) =>
  check.then(
    () => false,
    (error) => error.name === 'AssertionError',
  );

describe.each(Object.entries(scenarios))('%s', (name, scenario) => {
  const recoveries = Object.entries(RECOVERY[name] ?? {}).map(([means, pattern]) => ({ means, pattern, steps: [] }));

  test('that is killed at any write, sync, rename or unlink loses nothing', { timeout: 900_000 }, async () => {
    const kinds = [];
    for (let step = 1; ; step++) {
      const { h, kind, files } = await killedAt(scenario, step);
      for (const { pattern, steps } of recoveries) if (files.some((file) => pattern.test(file))) steps.push(step);
      await scenario.check(h).catch((error) => {
        throw Object.assign(error, { message: `Killed at step ${step}, a ${kind}: ${error.message}` });
      });
      if (!kind) break;
      kinds.push(kind);
    }
    expect(kinds).toEqual(expect.arrayContaining(['write', 'sync', 'rename']));
    console.log(`${name}: killed at each of ${kinds.length} steps`);
  });

  test.each(recoveries)('fails that check without $means', async ({ pattern, steps }) => {
    expect(steps, 'The test above finds these steps.').not.toEqual([]);
    // Harm is likeliest partway, so the steps are tried from two thirds on.
    const start = Math.floor((steps.length * 2) / 3);
    for (const step of [...steps.slice(start), ...steps.slice(0, start)]) {
      const { h, files } = await killedAt(scenario, step);
      for (const file of files) if (pattern.test(file)) rmSync(file);
      if (await fails(scenario.check(h))) return;
    }
    expect.unreachable('The check passed at every step, so it does not test this recovery.');
  });
});

test('a checkpoint fails that check when files are written in place', async () => {
  const scenario = scenarios['a checkpoint'];
  for (let step = 1; ; step++) {
    const { h, kind } = await killedAt(scenario, step, { WRITE_IN_PLACE: '1' });
    expect(kind, 'The check passed at every step, so it does not test atomic writes.').toBeDefined();
    if (await fails(scenario.check(h))) return;
  }
});

test('forgetting that is killed at any rename or unlink is finished by the next import', async () => {
  const scenario = {
    prepare: (h) =>
      h.op('reincarnate', { intent: 'Go on', from: h.save('log.jsonl', claudeLog(talk(1, 2, 'zyxquokk'))) }),
    command: ['forget-session', 'session-1'],
  };
  for (let step = 2; ; step++) {
    const { h, kind } = await killedAt(scenario, step, { KILL_ONLY: 'rename unlink' });
    await h.op('importTranscripts', { paths: ['../chats'] });
    expect(filesHolding('zyxquokk', h.home, h.root), `step ${step}`).toEqual([]);
    if (!kind) break;
  }
});
