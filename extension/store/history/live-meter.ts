import { ACTIVE_MS, type LiveSession } from '../../core/history/live.js';
import type { SessionSummary } from '../../core/history/summary.js';
import { measureContext, type ContextMeasure } from '../../core/meter/measure.js';
import { readUserSettings } from '../user-settings.js';
import type { HasVault } from './layout.js';
import { listSessions, loadSession } from './sessions.js';

const MOST_SESSIONS = 8;

/** Measures the active sessions, each again only when it has changed. */
export class LiveMeter {
  private measures = new Map<string, ContextMeasure>();

  constructor(private readonly project: HasVault) {}

  read(): LiveSession[] {
    const { contextWindow } = readUserSettings();
    const earlier = this.measures;
    this.measures = new Map();
    const isActive = ({ writtenAt }: SessionSummary): boolean => Date.now() - Date.parse(writtenAt) < ACTIVE_MS;
    return listSessions(this.project)
      .filter(({ subagent }) => !subagent)
      .sort((a, b) => Date.parse(b.writtenAt) - Date.parse(a.writtenAt))
      .filter((summary, at) => !at || (at < MOST_SESSIONS && isActive(summary)))
      .map((summary) => {
        const { id, revision, contextTokens, title, format, path, writtenAt } = summary;
        const key = [id, revision, contextTokens, contextWindow].join();
        const measure = earlier.get(key) ?? this.measure(summary, contextWindow);
        this.measures.set(key, measure);
        return { ...measure, session: id, title, format, path, updatedAt: writtenAt, active: isActive(summary) };
      });
  }

  /** An estimate needs every turn. Logged usage needs none, so its cost does not grow with the session. */
  private measure(summary: SessionSummary, override: number | null): ContextMeasure {
    if (summary.contextTokens === null) return measureContext(loadSession(this.project, summary.id), override);
    const peak = { turn: 0, timestamp: null, summary: null, tokensBefore: summary.peakTokens };
    return measureContext({ ...summary, turns: [], compactions: [peak] }, override);
  }
}
