import { join } from 'node:path';
import { expect, test } from 'vitest';
import { antigravityExport } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';
import { runInHost } from './support/in-host.js';

test('the suite passes inside a real extension host', { timeout: 900_000 }, async (context) => {
  const box = sandbox();
  box.write(
    'chat.md',
    antigravityExport([{ user: 'Write an importer.' }, { agent: 'It reads one more row. '.repeat(900) }]),
  );
  await runInHost(context, box, join(import.meta.dirname, 'in-host/suite.ts'));
  const results = Object.entries(JSON.parse(box.read('../results.json')));
  expect(results).not.toEqual([]);
  expect(results.filter(([, result]) => result !== 'passed')).toEqual([]);
});
