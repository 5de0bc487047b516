import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { matchApproach } from '../../../extension/core/matching/match.js';

test('approaches from eight fields are caught and shown, with few false alarms', () => {
  const [repeats, fresh] = [[], []];
  for (const field of readFileSync(new URL('dead-end-cases.txt', import.meta.url), 'utf8')
    .split(/^= /m)
    .slice(1)) {
    const blocks = field
      .split(/^x /m)
      .slice(1)
      .map((block) => block.trim().split('\n'));
    const attempts = blocks.map(([line]) => ({ approach: line.split(' | ')[0], outcome: line.split(' | ')[1] }));
    blocks.forEach(([, ...queries], at) => {
      for (const query of queries) {
        const { matches, related } = matchApproach(query.slice(2), attempts);
        const place = [...matches, ...related].findIndex(({ item }) => item === attempts[at]);
        if (query.startsWith('-')) fresh.push({ alarm: matches.length > 0 });
        else repeats.push({ caught: matches.length > 0 && place === 0, shown: place >= 0 && place < 3 });
      }
    });
  }
  const share = (results, name) => results.filter((result) => result[name]).length / results.length;
  expect(share(repeats, 'caught')).toBeGreaterThanOrEqual(0.7);
  expect(share(repeats, 'shown')).toBeGreaterThanOrEqual(0.92);
  expect(share(fresh, 'alarm')).toBeLessThanOrEqual(0.25);
});

describe('what an approach consists of', () => {
  const judge = (proposal, approach) => matchApproach(proposal, [{ approach, outcome: 'It did not help.' }]);

  test('is not the place where it is made', () => {
    const { matches, related } = judge(
      'Profile allocations in the tile renderer loop',
      'Unroll by hand in the tile renderer loop',
    );
    expect([matches.length, related.length]).toEqual([0, 1]);
  });

  test('is what it is done with', () => {
    const { matches, related } = judge('Sync the save games with rsync', 'Sync the save games with a WebDAV mount');
    expect(matches).toEqual([]);
    expect(related[0].why).toContain('done with "rsync"');
  });

  test('is not reversed by a name that begins like "strip"', () => {
    expect(judge('Poll for Stripe payouts', 'Have payouts from Stripe polled').matches).toHaveLength(1);
  });

  test('is not the problem, in Chinese either', () => {
    expect(judge('给消息加序号，避免重复投递消息', '用布隆过滤器避免重复投递消息').matches).toEqual([]);
  });
});
