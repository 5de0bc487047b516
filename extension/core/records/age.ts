const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const UNITS: [name: string, ms: number, from: number][] = [
  ['year', 365 * DAY, 2],
  ['month', 30 * DAY, 2],
  ['day', DAY, 1],
  ['hour', 60 * MINUTE, 1],
  ['minute', MINUTE, 1],
];

export function describeAge(at: string | null, now: number): string {
  const elapsed = now - Date.parse(at ?? '');
  if (Number.isNaN(elapsed)) return 'undated';
  const [name, ms] = UNITS.find(([, ms, from]) => elapsed >= ms * from) ?? [];
  if (!ms) return 'just now';
  const count = Math.floor(elapsed / ms);
  return `${count} ${name}${count === 1 ? '' : 's'} ago`;
}
