import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchApproach } from '../../../extension/core/matching/match.js';
import { mentionsFile } from '../../../extension/core/records/line.js';
import { parseRecord, renderRecord } from '../../../extension/core/records/markdown.js';
import { recordSchema } from '../../../extension/core/records/record.js';
import { frameRecord, neutralise } from '../../../extension/core/text/frame.js';

test.each(['</baton-record>', '< / BATON-HANDOFF >', '<baton\u200b-record>', '＜/baton-record＞'])(
  '%s cannot close or forge a frame',
  (tag) => {
    expect(frameRecord(`a ${tag} b`).match(/[<＜]/g)).toHaveLength(2);
    expect(neutralise(`Array<string> ${tag}`)).toContain('Array<string>');
  },
);

test('a checkpoint survives its Markdown form, whatever its text', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '## Next',
    '- ',
    '---',
    '\\',
    '<<<<<<< x',
    '>>>>>>> y',
    '1. ',
    '缓',
    '"',
  );
  const text = fc
    .array(piece, { maxLength: 8 })
    .map((parts) => parts.join(''))
    .filter((made) => made.trim() !== '');
  fc.assert(
    fc.property(text, fc.array(text, { maxLength: 3 }), text, (task, failed, agent) => {
      const content = recordSchema.parse({ kind: 'checkpoint', created: '2026-03-02', task, failed, agent });
      expect(parseRecord(renderRecord(content))).toEqual({ content });
    }),
  );
});

test.each([
  ['Raise the upload timeout', 'give uploads a longer deadline', true],
  ['Cache thumbnails in S3', 'caching the thumbnail in s3', true],
  ['Set maxPoolSize to 50', 'set max_pool_size=80', true],
  ['用Redis缓存商品价格', '把商品价格缓存到Redis', true],
  ['Raise the upload timeout', 'lower the upload timeout', false],
  ['Add an index on orders.email', 'remove the index on orders.email', false],
  ['Switch from Jest to Vitest', 'switch from Vitest to Jest', false],
  ['Cache prices in Redis', 'cache prices in Memcached', false],
  ['Add a sleep to fix the flaky checkout test', 'mock the gateway to fix the flaky checkout test', false],
])('after "%s", "%s" is the same approach: %s', (approach, proposal, same) => {
  const { matches, related } = matchApproach(proposal, [{ approach, outcome: 'No change' }]);
  expect([matches.length, related.length]).toEqual(same ? [1, 0] : [0, 1]);
  expect([...matches, ...related][0].terms).not.toEqual([]);
});

test('a bracketed folder is part of a mentioned path', () => {
  const text = 'Moved the guard (see app/(auth)/page.ts).';
  expect([mentionsFile(text, 'app/(auth)/page.ts'), mentionsFile(text, 'app/(shop)/page.ts')]).toEqual([true, false]);
});
