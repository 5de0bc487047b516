import type { Progress } from '../../operations/operation.js';

type Report = (progress: Progress) => void;

const GAP_MS = 100;

/** Drops counts that come faster than a progress bar can be read: each costs the extension host a message. */
export function thinned(report: Report, now = (): number => performance.now()): Report {
  let reportedAt = -Infinity;
  return (progress) => {
    if (progress.total !== undefined && now() - reportedAt < GAP_MS) return;
    reportedAt = now();
    report(progress);
  };
}
