import { once } from 'node:events';
import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox.js';

test('eight writers at once lose nothing', async () => {
  const { start, baton } = sandbox();
  const texts = Array.from({ length: 8 }, (_, at) => `Step ${at}`);
  await Promise.all(texts.map((text) => once(start(['note', 'shop', text]), 'exit')));
  expect(
    baton('records', 'list')
      .records.map(({ text }) => text)
      .sort(),
  ).toEqual(texts);
}, 60_000);

test("the CLI and MCP agree, and both take Logos's argument forms", async () => {
  const { baton, mcp } = sandbox();
  baton('checkpoint', 'shop', '--task', 'Login', '--blocker', 'No key', '--handoff', 'codex');
  const { id } = baton('tried', 'Store the jwt in a cookie', '--ruled-out', 'Too large', '--project', 'shop');
  const client = await mcp();
  const tool = async (name, input) =>
    (await client.callTool({ name, arguments: { project: 'shop', agent: 'codex', ...input } })).structuredContent;
  expect((await tool('before_you_try', { approach: 'jwt cookie' })).matches).toMatchObject([{ id }]);
  await tool('checkpoint', { task: 'Login', blockers: ['No key'], questions: ['Which proxy?'] });
  const resumed = await tool('resume', {});
  expect(resumed.text).toContain('Which proxy?');
  expect(resumed).toEqual(baton('resume', 'shop'));
}, 60_000);
