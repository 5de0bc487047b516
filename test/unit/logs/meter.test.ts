import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contextCurve } from '../../../extension/core/meter/curve.js';
import { measureContext } from '../../../extension/core/meter/measure.js';
import { perform, renderResult } from '../../../extension/operations/perform.js';
import { inspect } from '../../../extension/operations/transcripts/inspect.js';
import { meter } from '../../../extension/operations/transcripts/meter.js';
import { antigravityExport } from '../../support/chats.js';
import { claude, claudeReply, folder, jsonl, read, samples, save, text } from './samples.js';

const chat = (tokens, model) => [
  claude('a', null, 'user', 'Hi'),
  claudeReply('b', 'a', [text('Hello')], tokens, model),
];
const compaction = [
  claude('c', null, 'system', '', { subtype: 'compact_boundary' }),
  claude('d', 'c', 'user', 'word '.repeat(400), { isCompactSummary: true }),
];
const caller = { surface: 'cli', cwd: folder };

test.each([
  ['claude-sonnet-4-5-20250929', 50_000, 200_000],
  ['claude-3-5-sonnet-20240620', 50_000, 200_000],
  ['claude-sonnet-4-5', 200_001, 1_000_000],
  ['claude-opus-4-7', 50_000, 1_000_000],
  ['Gemini 3.1 Pro (High)', 50_000, 1_048_576],
  ['unheard-of', 50_000, 200_000],
])('%s at %i tokens has a window of %i', async (model, tokens, window) => {
  expect(measureContext(await read(chat(tokens, model)))).toMatchObject({ tokens, window, estimated: false });
});

test("the user's window comes before the logged one, and that before the table", async () => {
  const session = await read(samples.codex);
  expect(measureContext(session)).toMatchObject({ window: 258_400, windowSource: 'logged by the agent' });
  expect(measureContext(session, 100_000)).toMatchObject({ window: 100_000, windowSource: 'set by you' });
});

test('a compaction lowers the tokens at once, and a raised window stays raised', async () => {
  const session = await read([...chat(300_000), ...compaction]);
  expect(measureContext(session)).toMatchObject({ tokens: 500, window: 1_000_000, estimated: true });
  expect(contextCurve(session).map(({ tokens }) => tokens)).toEqual([1, 500]);
});

test("an export's figure is called a lower bound", async () => {
  save('chat.md', antigravityExport([{ user: 'word '.repeat(4000) }, { agent: 'Yes.' }]));
  const output = await perform(meter, { from: 'chat.md', window: 10_000 }, caller);
  expect(output).toMatchObject({ percent: 50, estimated: true, lowerBound: true, source: 'chat.md' });
  expect(renderResult(meter, output)).toMatch(/50% · at least 5,00\d of 10,000 tokens\n.*leaves out tool output/);
});

test('inspect sums a file up, redacts it, and writes nothing', async () => {
  const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
  save('log', jsonl([...samples.claudeCode, claude('y', 'x', 'user', `Use ${secret}`)]));
  const before = readdirSync(folder);
  const output = await perform(inspect, { file: 'log' }, caller);
  expect(JSON.stringify(output)).not.toContain(secret);
  expect(renderResult(inspect, output)).toContain(
    '8 turns · 5 prompts · 1 file edited · 3 commands (1 failed) · 1 compaction',
  );
  expect(readdirSync(folder)).toEqual(before);
});
