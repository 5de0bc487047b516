import { resolve } from 'node:path';
import * as z from 'zod';
import { isPicked } from '../../core/history/pick.js';
import { Refusal } from '../../core/refusal.js';
import { counted } from '../../core/text/display.js';
import { findFiles, type FoundFile, type Skipped } from '../../store/history/find-files.js';
import { importFiles, type Imported } from '../../store/history/import-files.js';
import { applyRetention } from '../../store/history/retention.js';
import { projectPath, type Project } from '../../store/project/project.js';
import { defineOperation, receipt } from '../operation.js';

const LINES_LISTED = 20;

export const importTranscripts = defineOperation({
  summary:
    "Add transcripts to this project's history. With no path, it finds the project's chats in the logs of your agents.",
  input: z.object({
    paths: z.array(z.string().min(1)).default([]).describe('Transcripts, folders of them, or zipped web exports.'),
    pick: z
      .array(z.string().trim().min(1))
      .default([])
      .describe('Only these conversations: numbers from `baton conversations` (1,4-6), or words of a title.'),
  }),
  readOnly: false,
  workload: () => 'bulk',
  commandLine: {
    positionals: ['paths'],
    examples: ['import', 'import ~/Downloads/chats', 'import export.zip --pick 2,5-7'],
  },
  async run({ paths, pick }, { project, cwd, signal, progress }) {
    const found = paths.length ? findFiles(paths.map((path) => resolve(cwd, path))) : await discover(project);
    const imported = await importFiles(project, found.files, {
      signal,
      progress,
      ...(pick.length && { choose: (session, chat) => isPicked(pick, session, chat) }),
    });
    const skipped = [...found.skipped, ...imported.skipped];
    if (paths.length === 1 && !found.files.length && found.skipped[0]?.path === resolve(cwd, paths[0] ?? '')) {
      throw new Refusal('not_found', found.skipped[0].reason);
    }
    if (pick.length && !imported.sessions.length && !imported.forgotten && !skipped.length) {
      throw new Refusal(
        'no_conversation',
        'No conversation matches --pick. List them with `baton conversations FILE`.',
      );
    }
    const expired = await applyRetention(project);
    const kept = imported.sessions.filter(({ id }) => !expired.includes(id));
    const counts = tally(kept);
    const relative = <T extends { path: string }>(each: T): T => ({ ...each, path: projectPath(project, each.path) });
    return {
      receipt: receipt(describe(counts, found.files.length, skipped.length)),
      ...counts,
      files: found.files.length,
      imported: [...new Map(kept.map((session) => [session.id, session])).values()],
      skipped: skipped.map(({ path, reason }) => relative({ path, reason })),
      problems: imported.problems.map(relative),
      forgotten: imported.forgotten,
      expired: expired.length,
    };
  },
  render({ receipt, skipped, problems, forgotten, expired }, style) {
    return [
      receipt,
      ...listed(skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`)),
      ...listed(problems.map(({ path, problem }) => style.faint(`${path}: ${problem}`))),
      ...(forgotten ? [`Left out ${counted(forgotten, 'forgotten session')}.`] : []),
      ...(expired ? [`Forgot ${counted(expired, 'session')} older than retentionDays.`] : []),
    ].join('\n');
  },
});

async function discover(project: Project): Promise<{ files: FoundFile[]; skipped: Skipped[] }> {
  return { files: (await import('../../hosts/discover.js')).discoverTranscripts(project), skipped: [] };
}

function tally(sessions: Imported['sessions']): { sessions: number; extended: number; turns: number } {
  const added = new Set(sessions.filter(({ isNew }) => isNew).map(({ id }) => id));
  const extended = new Set(sessions.filter(({ id, changed }) => changed && !added.has(id)).map(({ id }) => id));
  const turns = sessions.reduce((sum, { addedTurns }) => sum + addedTurns, 0);
  return { sessions: added.size, extended: extended.size, turns };
}

function describe({ sessions, extended, turns }: ReturnType<typeof tally>, files: number, skipped: number): string {
  if (!files && !skipped) return 'no transcripts found. Name a file or a folder of them: baton import PATH';
  const changes = [sessions && counted(sessions, 'new session'), extended && `${counted(extended, 'session')} updated`];
  const news =
    sessions || extended ? [...changes, counted(turns, 'new turn')] : [`nothing new in ${counted(files, 'file')}`];
  return [...news, skipped && `${counted(skipped, 'file')} skipped`].filter(Boolean).join(', ');
}

function listed(lines: string[]): string[] {
  const more = lines.length - LINES_LISTED;
  return more > 0 ? [...lines.slice(0, LINES_LISTED), `… and ${more} more (--json lists all).`] : lines;
}
