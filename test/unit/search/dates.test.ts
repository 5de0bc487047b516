import { expect, test } from 'vitest';
import { findNamedTime, readPeriod } from '../../../extension/core/search/dates.js';

// A Wednesday.
const now = new Date(2026, 2, 11, 15);
const days = (period) => period && [period.from, period.to].map((time) => new Date(time).toLocaleDateString('sv'));

test.each([
  ['yesterday', '2026-03-10', '2026-03-11'],
  ['last week', '2026-03-02', '2026-03-09'],
  ['two months ago', '2026-01-01', '2026-02-01'],
  ['on Wednesday', '2026-03-04', '2026-03-05'],
  ['in May 2023', '2023-05-01', '2023-06-01'],
  ['in May', '2025-05-01', '2025-06-01'],
  ['3rd of Sept, 2024', '2024-09-03', '2024-09-04'],
  ['December 31, 2024', '2024-12-31', '2025-01-01'],
  ['2025-07-04', '2025-07-04', '2025-07-05'],
  ['in 2022', '2022-01-01', '2023-01-01'],
])('%s', (words, from, to) => {
  expect(days(findNamedTime(`the bug ${words}?`, now)?.periods[0])).toEqual([from, to]);
  expect(days(readPeriod(words, now))).toEqual([from, to]);
});

test.each(['it may fail', 'notes/2025-07-04.md', 'port 2023', 'in markdown', 'today_count'])(
  '"%s" names no time',
  (text) => {
    expect(findNamedTime(text, now)).toBeNull();
  },
);

test('sessions are counted in words or digits', () => {
  const counts = ['three sessions ago', '12 chats back', 'last session'].map(
    (text) => findNamedTime(text, now)?.sessionsAgo,
  );
  expect(counts).toEqual([3, 12, 1]);
});

test('a filter takes ages and instants, and nothing that is partly a date', () => {
  expect(readPeriod('2h', now)?.from).toBe(now.getTime() - 7_200_000);
  expect(readPeriod('2026-01-02T03:04:05Z', now)?.from).toBe(Date.UTC(2026, 0, 2, 3, 4, 5));
  for (const text of ['2026-13-01', '2026-02-39', 'yesterday or so']) expect(readPeriod(text, now)).toBeNull();
});
