import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listings } from '../../extension/operations/catalog.js';
import { claudeLog } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';
import { talk } from '../unit/history/support.js';

const SHARING = /^(?:share|open|contribute|serve|links (?:check|accept|revoke))$/;
const GIT_NETWORK = /\b(?:fetch|pull|push|clone|ls-remote)\b/;

/** These must succeed, in this order. Every other command is run with no arguments. */
const WORK = [
  ['import', '../log.jsonl'],
  ['reincarnate', 'Finish the tax', '--from', '../log.jsonl'],
  ['inspect', '../log.jsonl'],
  ['conversations', '../log.jsonl'],
  ['meter', '--from', '../log.jsonl'],
  ['search', 'checkout'],
  ['show', 'session-1'],
  ['checkpoint', '--task', 'Tax', '--next', 'Round'],
  ['note', 'Rounding works'],
  ['memory add', 'Prices are in cents'],
  ['tried', 'floats', '--ruled-out', 'They drift'],
  ['context', 'round the tax'],
  ['why', 'tax.ts'],
  ['connect', 'claude-code'],
  ['hook', 'claude-code', 'session-start'],
  ['resume'],
  ['doctor'],
  ['reindex'],
];

test('nothing but sharing opens a network connection', async () => {
  const box = sandbox();
  const steps = [...talk(1, 2), { edit: 'tax.ts', to: 'export {};' }];
  box.write('../log.jsonl', claudeLog(steps, { cwd: box.root }));
  box.write('tax.ts', 'export {};');
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  // With a server named, a command that meant to call it could.
  box.baton('config', 'set', 'server', `http://127.0.0.1:${server.address().port}`);

  const NETWORK_LOG = box.write('../network.log', '');
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, 'faults/offline.cjs'))}`;
  const run = (command, ...args) =>
    box.run([...command.split(' '), ...args], { env: { NETWORK_LOG, NODE_OPTIONS }, input: '{}' });
  const tries = () =>
    box
      .read(NETWORK_LOG)
      .split('\n')
      .filter((line) => line && (!/^program \S*git(?:\.exe)? /.test(line) || GIT_NETWORK.test(line)));

  for (const words of WORK) expect(run(...words).status, words.join(' ')).toBe(0);
  const others = Object.values(listings).flatMap(({ command }) => command ?? []);
  for (const command of others) if (!SHARING.test(command) && !WORK.some(([done]) => done === command)) run(command);
  expect(tries()).toEqual([]);

  run('share');
  expect(tries()).toContainEqual(expect.stringMatching(/^network/));

  box.write(NETWORK_LOG, '');
  Object.assign(box.env, { NETWORK_LOG, NODE_OPTIONS });
  const client = await box.mcp();
  for (const name of ['search_history', 'resume'])
    await client.callTool({ name, arguments: name === 'resume' ? {} : { query: 'tax' } });
  expect(run('forget-session', 'session-1').status).toBe(0);
  expect(tries()).toEqual([]);
});
