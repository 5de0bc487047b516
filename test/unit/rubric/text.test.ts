import fc from 'fast-check';
import { expect, it } from 'vitest';
import { composeBlock } from '../../../extension/core/rubric/block.js';
import { parseDefaults } from '../../../extension/core/rubric/defaults.js';
import { slugOf } from '../../../extension/core/rubric/lore.js';
import { moveItem, newItem, SECTIONS } from '../../../extension/core/rubric/sections.js';
import { parseSteering } from '../../../extension/core/rubric/steering.js';
import { readSummary } from '../../../extension/core/rubric/survival.js';
import { asksForAction, restatesDefault, warningsFor } from '../../../extension/core/rubric/warnings.js';

const rubricOf = (items, focus = '') => ({ title: '', focus, next: '', items, turns: 0, compactions: 0 });

it('any rubric gives a block under 6,000 characters, with UNCERTAIN and no fence', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 900, size: 'max' }), fc.constant('a\n```\nb'));
  const item = fc.tuple(fc.constantFrom(...SECTIONS), text).map(([section, words]) => newItem(section, words));
  fc.assert(
    fc.property(fc.array(item, { maxLength: 14, size: 'max' }), text, (items, focus) => {
      const block = composeBlock(rubricOf(items, focus), `lore/${'x'.repeat(150)}.md`).text;
      expect(block.length).toBeLessThan(6000);
      expect(block).toMatch(/^\/compact [^]*\n\nUNCERTAIN/);
      expect(block).not.toContain('```');
    }),
    { numRuns: 25 },
  );
});

it('warns of too many items, and of each that the block leaves out, the user’s own last', () => {
  const items = Array.from({ length: 11 }, (_, n) =>
    newItem('drop', `${n} ${'word '.repeat(120)}`, { origin: n === 10 ? 'user' : 'draft' }),
  );
  expect(warningsFor(rubricOf(items), []).map(({ kind, item }) => [kind, item])).toEqual([
    ['too_many', null],
    ['too_long', items[8].id],
    ['too_long', items[9].id],
  ]);
});

it('a moved item takes its place, and leaves its remark behind', () => {
  const [a, b] = [newItem('keep', 'a'), newItem('uncertain', 'b', { note: 'it failed' })];
  expect(moveItem(rubricOf([a, b]), b.id, 'keep', a.id).items).toEqual([
    { ...b, section: 'keep', origin: 'user', note: '' },
    a,
  ]);
});

it.each([
  ['Preserve file paths and SHAs', true],
  ['keep all decisions, TODOs and next steps', true],
  ['the decision to shard by tenant', false],
  ['commit 9fceb02', false],
])('restates the default: %s', (text, expected) => expect(restatesDefault(text)).toBe(expected));

it.each([
  ['Run the tests', true],
  ['after compacting, deploy to staging', true],
  ['The schema. Then fix lint', true],
  ['build output', false],
  ['test results of the parser', false],
  ['The thread “Delete the cache”', false],
])('asks for an action: %s', (text, expected) => expect(asksForAction(text)).toBe(expected));

it.each([
  ["don't drop the schema", 'keep', 'the schema', ''],
  ["please don't keep the QA talk", 'drop', 'the QA talk', ''],
  ['move the cache thread to uncertain', 'uncertain', 'the cache thread', ''],
  ['summarise the QA passes and point to docs/qa.md', 'compress', 'the QA passes', 'docs/qa.md'],
  ['compress the move to Postgres', 'compress', 'the move to Postgres', ''],
])('steering: %s', (steering, section, text, pointer) =>
  expect(parseSteering(steering).lines).toEqual([{ section, text, pointer }]),
);

it('reads defaults written with headings, emphasis, code marks and CRLF', () => {
  const markdown =
    '# Defaults\r\n**Lore:** `docs\\lore\\`\r\n## Common drop\r\n* ssh\u00a0output\r\n<!-- - old -->\r\n## Other\r\n- unrelated\r\n## Pointers\r\n1. evals -> `runs/*.md`';
  expect(parseDefaults(markdown)).toEqual({
    loreFolder: 'docs/lore',
    tasks: [],
    lines: [
      { section: 'drop', text: 'ssh output', pointer: '' },
      { section: 'compress', text: 'evals', pointer: 'runs/*.md' },
    ],
  });
});

it.each([
  ['Can you fix the ../Refund flow?', 'fix-refund-flow'],
  ['修复退款', '修复退款'],
  ['?!', 'session'],
])('slug of %s', (title, slug) => expect(slugOf(title)).toBe(slug));

it.each([
  ['9fceb02', 'in 9fceb02d0ae5', true],
  ['9fceb02', 'in 9fceb03', false],
  ['refunds.ts:88', 'src/refunds.ts, near line 88', true],
  ['refunds.ts:88', 'refunds.ts:880', false],
  ['https://example.com/shop/pull/54', 'PR #54 is open', true],
  ['PAY-48', 'PAY-482', false],
])('anchor %s in “%s”', (anchor, summary, expected) => expect(readSummary(summary).hasAnchor(anchor)).toBe(expected));

it.each([
  ['The orders table must not be touched.', true],
  ['We touched the orders table.', false],
  ['Never touch the cache.', false],
])('a prohibition in “%s”', (summary, expected) =>
  expect(readSummary(summary).states('Never touch the orders table')).toBe(expected),
);
