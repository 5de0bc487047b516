import { format } from 'prettier';
import { expect, test } from 'vitest';
import { parseRecord, renderRecord } from '../../../extension/core/records/markdown.js';
import { recordSchema } from '../../../extension/core/records/record.js';
import { scratch } from './support.js';

const FILES = ['shop/checkout/__init__.py', 'shop/checkout/payment_gateway.py', 'app/[id]/page.tsx'];
const CONTENT = recordSchema.parse({
  kind: 'checkpoint',
  created: '2026-03-02',
  task: 'Fix the café’s login',
  failed: ['A longer timeout: it still drops', 'Two lines:\nthe second'],
  to: 'it\'s "codex": #2',
  commit: '1e10234',
  pinned: true,
  folded: ['12345678'],
  files: FILES,
  fingerprints: Object.fromEntries(FILES.map((file) => [file, '0123456789'])),
});
const TEXT = renderRecord(CONTENT);
const utf16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');

async function listed(bytes) {
  const { call, write } = scratch();
  write('continuity/records/by-hand.md', bytes);
  return call('recordsList');
}

test.each([
  ['CRLF line ends', () => TEXT.replaceAll('\n', '\r\n')],
  ['a byte order mark', () => `\ufeff${TEXT}`],
  ['UTF-16 LE', () => utf16],
  ['UTF-16 BE', () => Buffer.from(utf16).swap16()],
  ['Prettier', () => format(TEXT, { parser: 'markdown' })],
  ['Prettier with single quotes', () => format(TEXT, { parser: 'markdown', singleQuote: true })],
  ['a block list and a comment', () => TEXT.replace(/folded: .*/, 'folded:\n  - 12345678 # a note')],
  ["the panel's heading and a yes", () => TEXT.replace('## Failed', '### Ruled out').replace('true', 'Yes')],
])('a file saved with %s reads the same', async (_, saved) => {
  expect(await listed(await saved())).toMatchObject({ records: [CONTENT], broken: [] });
});

test.each([
  ['Latin-1', Buffer.from(TEXT, 'latin1'), 'Save it with that encoding'],
  ['a merge conflict', `${TEXT}<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> tax\n`, 'merge conflict'],
  ['no date', TEXT.replace(/created: .*\n/, ''), 'Add a line such as "created:'],
  ['a stray colon', TEXT.replace('kind: checkpoint', 'kind: checkpoint\nagent: me: too'), 'Line 4 is not valid YAML'],
  ['a stray star', TEXT.replace('kind: checkpoint', 'kind: checkpoint\nagent: *me'), 'Line 4 is not valid YAML'],
])('a file with %s is named with its fix', async (_, saved, problem) => {
  expect(await listed(saved)).toMatchObject({ records: [], broken: [{ problem: expect.stringContaining(problem) }] });
});

test('front matter that a person added survives a rewrite', () => {
  const rewritten = renderRecord(CONTENT, TEXT.replace('kind:', 'tags:\n  - billing\nkind:'));
  expect(rewritten).toContain('tags:\n  - billing\n---');
  expect(parseRecord(rewritten)).toEqual({ content: CONTENT });
});
