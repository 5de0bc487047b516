import { once } from 'node:events';
import * as z from 'zod';
import { ACTIVE_MS, type LiveState } from '../../core/history/live.js';
import { discoverTranscripts, transcriptFolders } from '../../hosts/discover.js';
import { diskRefusal } from '../../store/disk/errors.js';
import { Follower } from '../../store/history/follower.js';
import { catalogPath } from '../../store/history/layout.js';
import { LiveMeter } from '../../store/history/live-meter.js';
import { FolderWatch } from '../../store/history/watch-folders.js';
import { adopt, isWithin } from '../../store/project/project.js';
import { defineOperation, type Progress } from '../operation.js';
import { asRefusal } from '../perform.js';

const REPORT_DELAY_MS = 150;

export const follow = defineOperation({
  summary: 'Follow the logs that agents are writing, and report each change to the history until cancelled.',
  input: z.object({
    discover: z.boolean().default(true).describe("Read the agent hosts' logs. Without it, only report changes."),
  }),
  readOnly: false,
  workload: () => 'bulk',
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
