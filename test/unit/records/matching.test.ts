import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
