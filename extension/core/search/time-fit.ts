import { DAY_MS, type NamedTime, type Period } from './dates.js';
import type { IndexedSession } from './passage-index.js';

/** People misremember by a little, and speak of a day's events in the days after it. */
const DAYS_EARLY = 1;
const DAYS_LATE = 5;
/** By distance from the named count. The latest session may or may not be the one that asks. */
const FIT_BY_COUNT: Partial<Record<number, number>> = { [-2]: 0.2, [-1]: 0.8, 0: 1, 1: 0.3 };

/** How well a stretch of time agrees with the named periods, from 0 to 1. */
export function periodFit(periods: Period[], started: number, ended: number): number {
  const fits = periods.map(({ from, to }) => {
    const days = Math.max((from - ended) / DAYS_EARLY, (started - to) / DAYS_LATE) / DAY_MS;
    return days <= 0 ? 1 : 0.7 * Math.exp(-days);
  });
  return Math.max(0, ...fits);
}

/** Each session's agreement with the named time, by key. `sessions` are newest first. */
export function sessionFits(time: NamedTime | null, sessions: IndexedSession[]): Map<number, number> {
  if (!time) return new Map();
  const { periods, sessionsAgo } = time;
  if (sessionsAgo === undefined) return new Map(sessions.map((s) => [s.key, periodFit(periods, s.started, s.updated)]));
  const led = sessions.filter(({ subagent }) => !subagent);
  return new Map(led.map(({ key }, ago) => [key, FIT_BY_COUNT[ago - sessionsAgo] ?? 0]));
}
