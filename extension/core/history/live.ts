import type { ContextMeasure } from '../meter/measure.js';
import type { SessionSummary } from './summary.js';

/** A session counts as active for this long after its log was last written. */
export const ACTIVE_MS = 15 * 60_000;

export interface LiveSession extends ContextMeasure, Pick<SessionSummary, 'title' | 'format' | 'path' | 'updatedAt'> {
  session: string;
  active: boolean;
}

export interface LiveState {
  /** This window is the one that imports. */
  indexing: boolean;
  /** Every active session, or else the latest one. Latest first, and no subagents. */
  sessions: LiveSession[];
  /** Why following has failed since the last report, with the fix. */
  fault: string | null;
}
