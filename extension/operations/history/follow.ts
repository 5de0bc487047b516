import { once } from 'node:events';
import * as z from 'zod';
import { ACTIVE_MS, type LiveSession, type LiveState } from '../../core/history/live.js';
import { measureContext } from '../../core/meter/measure.js';
import { discoverTranscripts, transcriptFolders } from '../../hosts/discover.js';
import { diskRefusal } from '../../store/disk/errors.js';
import { Follower } from '../../store/history/follower.js';
import { catalogPath } from '../../store/history/layout.js';
import { listSessions, loadSession } from '../../store/history/sessions.js';
import { FolderWatch } from '../../store/history/watch-folders.js';
import { adopt, isWithin, type Project } from '../../store/project/project.js';
import { readUserSettings } from '../../store/user-settings.js';
import { defineOperation, type Progress } from '../operation.js';
import { asRefusal } from '../perform.js';

const REPORT_DELAY_MS = 150;
const MOST_SESSIONS = 8;

export const follow = defineOperation({
  summary: 'Follow the logs that agents are writing, and report each change to the history until cancelled.',
  input: z.object({
    discover: z.boolean().default(true).describe("Read the agent hosts' logs. Without it, only report changes."),
  }),
  readOnly: false,
  async run({ discover }, { project, signal, progress }) {
    if (discover) adopt(project);
    const meter = new LiveMeter(project);
    let fault: string | null = null;
    let due: NodeJS.Timeout | undefined;
    let goesQuiet: NodeJS.Timeout | undefined;
    const explain = (error: unknown): string => asRefusal(diskRefusal(error) ?? error).message;

    function report(): void {
      due = undefined;
      clearTimeout(goesQuiet);
      vault.watch([{ path: project.vault, recursive: false }]);
      const live: LiveState = { indexing: follower?.isIndexer ?? false, sessions: [], fault };
      try {
        live.sessions = meter.read();
      } catch (error) {
        live.fault = explain(error);
      }
      fault = null;
      const oldest = live.sessions.findLast(({ active }) => active);
      const leftMs = oldest ? Date.parse(oldest.updatedAt) + ACTIVE_MS - Date.now() : 0;
      if (oldest) goesQuiet = setTimeout(reportSoon, Math.min(ACTIVE_MS, leftMs));
      const update: Progress & { live: LiveState } = { message: 'live', live };
      progress(update);
    }
    function reportSoon(): void {
      due ??= setTimeout(report, REPORT_DELAY_MS);
    }
    function failed(error: unknown): void {
      fault = explain(error);
      reportSoon();
    }

    const vault = new FolderWatch((path) => isWithin(path, catalogPath(project)) && reportSoon());
    const logs = { find: () => discoverTranscripts(project), folders: () => transcriptFolders(project) };
    const follower = discover ? new Follower(project, logs, signal, { changedRole: reportSoon, failed }) : null;
    report();
    if (!signal.aborted) await once(signal, 'abort');
    await follower?.stop();
    vault.close();
    clearTimeout(due);
    clearTimeout(goesQuiet);
    return {};
  },
});

/** Measures a session again only when it has changed. */
class LiveMeter {
  private measures = new Map<string, ReturnType<typeof measureContext>>();

  constructor(private readonly project: Project) {}

  read(): LiveSession[] {
    const { contextWindow } = readUserSettings();
    const earlier = this.measures;
    this.measures = new Map();
    return listSessions(this.project)
      .filter(({ subagent }) => !subagent)
      .map((summary) => ({ summary, atMs: Date.parse(summary.writtenAt) }))
      .sort((a, b) => b.atMs - a.atMs)
      .filter(({ atMs }, at) => !at || (at < MOST_SESSIONS && Date.now() - atMs < ACTIVE_MS))
      .map(({ summary: { id, revision, contextTokens, turns, title, format, path, writtenAt }, atMs }) => {
        const key = [id, revision, contextTokens, contextWindow].join();
        // Logged usage needs no turns; an estimate needs them all.
        const range = contextTokens === null ? {} : { from: turns };
        const measure = earlier.get(key) ?? measureContext(loadSession(this.project, id, range), contextWindow);
        this.measures.set(key, measure);
        const active = Date.now() - atMs < ACTIVE_MS;
        return { ...measure, session: id, title, format, path, updatedAt: writtenAt, active };
      });
  }
}
