// Reads the times that people name: "last week", "3 May 2023", "three sessions ago". Days are the user's local ones.
import { MONTHS, WEEKDAYS } from './english.js';

/** Milliseconds since 1970; `to` is just past the end. */
export interface Period {
  from: number;
  to: number;
}

export interface NamedTime {
  /** The words that named it. */
  text: string;
  /** Latest first. A date without a year has one for each recent year. */
  periods: Period[];
  sessionsAgo?: number;
}

export const DAY_MS = 86_400_000;
const YEARS_BACK = 6;
const COUNTS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNT = `(\\d{1,3}|${COUNTS.join('|')}|(?:a )?couple(?: of)?|(?:a )?few|an?)`;
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\.?`;
const DAY = '([0-3]?\\d)(?:st|nd|rd|th)?';
const YEAR = '((?:19|20)\\d\\d)';
const UNIT = '(day|week|month|year)';
const SESSION = '(?:session|chat|conversation)';

function count(text: string): number {
  if (text.includes('couple')) return 2;
  if (text.includes('few')) return 3;
  return COUNTS.includes(text) ? COUNTS.indexOf(text) : text.startsWith('a') ? 1 : Number(text);
}

const at = (year: number, month: number, day = 1): number => new Date(year, month, day).getTime();

/** The calendar day, week (from Monday), month or year that lies `back` of them before `now`. */
function calendarPeriod(unit: string, back: number, now: Date): Period {
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const start = (n: number): number => {
    if (unit === 'year') return at(year - n, 0);
    if (unit === 'month') return at(year, month - n);
    return at(year, month, unit === 'week' ? day - ((now.getDay() + 6) % 7) - 7 * n : day - n);
  };
  return { from: start(back), to: start(back - 1) };
}

function dated(year: string | undefined, monthName: string, day: string | undefined, now: Date): Period[] {
  const month = MONTHS.findIndex((name) => name.startsWith(monthName));
  const years = year ? [Number(year)] : Array.from({ length: YEARS_BACK }, (_, back) => now.getFullYear() - back);
  return years
    .map((y) =>
      day ? { from: at(y, month, +day), to: at(y, month, +day + 1) } : { from: at(y, month), to: at(y, month + 1) },
    )
    .filter(({ from }) => year || from <= now.getTime());
}

function lastDays(unit: string, amount: number, now: Date): Period[] {
  const days = { day: 1, week: 7, month: 30, year: 365 }[unit] ?? 1;
  return [{ from: calendarPeriod('day', amount * days, now).from, to: now.getTime() }];
}

type Reading = (groups: string[], now: Date) => Period[] | number;

const READINGS: [string, Reading][] = [
  [`${COUNT} ${SESSION}s? (?:ago|back|earlier)`, ([n = '']) => count(n)],
  [`(?:last|previous) ${SESSION}`, () => 1],
  [`${YEAR}-(0[1-9]|1[0-2])(?:-([0-3]\\d))?`, ([y, m, d], now) => dated(y, MONTHS[Number(m) - 1] ?? '', d, now)],
  [`${DAY}(?: of)? ${MONTH}(?:,? ?${YEAR})?`, ([d, m = '', y], now) => dated(y, m, d, now)],
  [`${MONTH} ${DAY}(?:,? ?${YEAR})?`, ([m = '', d, y], now) => dated(y, m, d, now)],
  [`${MONTH}(?:,| of)? ${YEAR}`, ([m = '', y], now) => dated(y, m, undefined, now)],
  [`(?:in|during|last|early|late|mid|of)[ -]${MONTH}`, ([m = ''], now) => dated(undefined, m, undefined, now)],
  [`(?:in|during) ${YEAR}`, ([y]) => [{ from: at(Number(y), 0), to: at(Number(y) + 1, 0) }]],
  [`(?:last|past) ${COUNT} ${UNIT}s`, ([n = '', unit = ''], now) => lastDays(unit, count(n), now)],
  [`past ${UNIT}`, ([unit = ''], now) => lastDays(unit, 1, now)],
  [`${COUNT} ${UNIT}s? (?:ago|back)`, ([n = '', unit = ''], now) => [calendarPeriod(unit, count(n), now)]],
  [`(last|this) (week|month|year)`, ([which, unit = ''], now) => [calendarPeriod(unit, Number(which === 'last'), now)]],
  ['yesterday|last night', (_, now) => [calendarPeriod('day', 1, now)]],
  ['today|this morning', (_, now) => [calendarPeriod('day', 0, now)]],
  [
    `(?:on|last) (${WEEKDAYS.join('|')})`,
    ([name = ''], now) => [calendarPeriod('day', ((now.getDay() - WEEKDAYS.indexOf(name) + 6) % 7) + 1, now)],
  ],
];
// A date inside a file name or an identifier is no date.
const PATTERNS = READINGS.map(
  ([source, read]) => [new RegExp(`(?<![\\w/.-])(?:${source})(?![\\w/-]|\\.\\w)`, 'i'), read] as const,
);

export function findNamedTime(text: string, now: Date): NamedTime | null {
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const groups: (string | undefined)[] = match.slice(1);
    const meaning = read(
      groups.map((group) => group?.toLowerCase() ?? ''),
      now,
    );
    return typeof meaning === 'number'
      ? { text: match[0], periods: [], sessionsAgo: meaning }
      : { text: match[0], periods: meaning };
  }
  return null;
}

/** A filter's date: an ISO date or time, an age such as `7d`, or words. Null when it is none of these. */
export function readPeriod(value: string, now: Date): Period | null {
  const text = value.trim();
  const [, amount, unit = ''] = /^(\d+) ?([hdwmy])$/.exec(text) ?? [];
  const days = { h: 1 / 24, d: 1, w: 7, m: 30, y: 365 }[unit];
  const instant = days
    ? now.getTime() - Number(amount) * days * DAY_MS
    : /^\d{4}-.*\d:\d/.test(text) && Date.parse(text);
  if (instant) return { from: instant, to: instant + 1 };
  if (/^\d{4}-\d\d-\d\d$/.test(text) && Number.isNaN(Date.parse(text))) return null;
  const named = findNamedTime(`in ${text}`, now);
  return named?.text.endsWith(text.replace(/^in /, '')) ? (named.periods[0] ?? null) : null;
}
