// People who share and receive links, acting in this process. Tests undo the stubbed environment themselves.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { catalog } from '../../extension/operations/catalog.js';
import { perform, renderResult } from '../../extension/operations/perform.js';
import { sandbox } from './sandbox.js';

export const DEAD_END = {
  op: 'add_dead_end',
  value: 'A Redis lock around the handler',
  rationale: 'It lapses mid-charge',
};

/** A person with a project and a data folder of their own. */
export function user() {
  const box = sandbox();
  const on =
    (surface) =>
    async (name, input = {}) => {
      vi.stubEnv('BATON_HOME', box.home);
      const operation = await catalog[name].load();
      const output = await perform(operation, input, {
        surface,
        cwd: box.root,
        agent: surface === 'mcp' ? 'test-agent' : null,
      });
      return Object.defineProperty(output, 'shown', { get: () => renderResult(operation, output) });
    };
  const cli = on('cli');
  const contribute = (link, base, ...operations) =>
    cli('contribute', { link, base, operations: JSON.stringify(operations) });
  return { box, cli, mcp: on('mcp'), editor: on('editor'), contribute };
}

/** With a checkpoint, and with `server` as the configured one if it is given. */
export async function owner(server) {
  const me = user();
  await me.cli('checkpoint', {
    task: 'Stop double charges',
    intent: 'One charge for each event',
    verified: ['The duplicate case fails in npm test'],
    failed: ['An in-memory set, because it is lost on restart'],
    decisions: ['Use a unique index, because the database settles the race'],
    files: ['src/webhook.js'],
    next: 'Write the migration',
  });
  if (server) await me.cli('configSet', { key: 'server', value: server.url });
  return me;
}

export const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true }).filter(
    (name) => statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'latin1').includes(text),
  );
