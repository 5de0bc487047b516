// Each check gives one line of fact, and each fault it found with the fix. Only that of handoffs changes anything.
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { ago, byteSize, counted } from '../../core/text/display.js';
import { listConnections } from '../../hosts/connections.js';
import { discoverTranscripts } from '../../hosts/discover.js';
import { checkIndex } from '../../store/engram/health.js';
import { listHandoffs } from '../../store/handoffs/ledger.js';
import { finishInterruptedHandoff } from '../../store/handoffs/recover.js';
import { forgottenIds, pendingPath } from '../../store/history/forgotten.js';
import { filesIn } from '../../store/history/leftovers.js';
import { damagedSessions } from '../../store/history/repair.js';
import { listSessions } from '../../store/history/sessions.js';
import { isRead } from '../../store/history/sources.js';
import { readSyncStatus } from '../../store/history/sync-status.js';
import { pathInside, projectPath, type Project } from '../../store/project/project.js';
import { ancestors } from '../../store/project/repository.js';
import { listRecords } from '../../store/records/list.js';
import { readUserSettings } from '../../store/user-settings.js';

export interface Fault {
  what: string;
  fix: string;
}

export interface Finding {
  detail: string;
  faults?: Fault[];
}

const LOW_SPACE_BYTES = 200e6;
/** A log that changed since then is most likely still being written. */
const JUST_NOW_MS = 60_000;
const REINDEX = 'Run `baton reindex`.';

function sources(project: Project): Finding {
  const found = discoverTranscripts(project);
  if (!found.length) return { detail: "No agent's log names this project. Exports can still be imported." };
  const perHost = new Map<string, number>();
  for (const { host } of found) perHost.set(host, (perHost.get(host) ?? 0) + 1);
  const skipped = new Set(readSyncStatus(project).skipped.map(({ path }) => path));
  const unread = found.filter(
    (file) => Date.now() - file.modifiedMs > JUST_NOW_MS && !skipped.has(file.path) && !isRead(project, file),
  );
  const what = `${counted(unread.length, 'transcript')} changed or appeared since the last import.`;
  return {
    detail: [...perHost].map(([host, count]) => `${host}: ${counted(count, 'file')}`).join(', '),
    faults: unread.length ? [{ what, fix: 'Run `baton import`.' }] : [],
  };
}

function lastSync(project: Project): Finding {
  const { syncedAt } = readSyncStatus(project);
  return { detail: syncedAt ? ago(syncedAt) : 'Never' };
}

function skippedFiles(project: Project): Finding {
  const skipped = readSyncStatus(project).skipped.filter(({ path }) => existsSync(path));
  return {
    detail: skipped.length ? counted(skipped.length, 'file') : 'None',
    faults: skipped.map(({ path, reason }) => ({ what: `${projectPath(project, path)} was skipped.`, fix: reason })),
  };
}

function history(project: Project): Finding {
  const sessions = listSessions(project);
  const turns = sessions.reduce((sum, session) => sum + session.turns, 0);
  const forgotten = forgottenIds(project).length;
  const { retentionDays } = readUserSettings();
  const faults = damagedSessions(project).map((id) => ({ what: `Session ${id} is damaged.`, fix: REINDEX }));
  if (existsSync(pendingPath(project))) faults.push({ what: 'A session was only partly forgotten.', fix: REINDEX });
  const facts = [counted(sessions.length, 'session'), counted(turns, 'turn'), forgotten && `${forgotten} forgotten`];
  const kept = retentionDays && `kept for ${counted(retentionDays, 'day')}`;
  return { detail: [...facts, kept].filter(Boolean).join(', '), faults };
}

async function searchIndex(project: Project): Promise<Finding> {
  const { path, bytes, state, pending } = await checkIndex(project);
  const what = {
    ok: null,
    missing: pending ? `${path} is missing.` : null,
    behind: `${path} is ${counted(pending, 'session')} behind.`,
    damaged: `${path} is damaged.`,
  }[state];
  const fix = 'The next search mends it, or run `baton reindex`.';
  return { detail: bytes ? `${path}, ${byteSize(bytes)}` : 'Not built yet', faults: what ? [{ what, fix }] : [] };
}

function records(project: Project): Finding {
  const { records, broken } = listRecords(project);
  return {
    detail: counted(records.length, 'record'),
    faults: broken.map(({ path, problem }) => ({
      what: `${path}: ${problem}`,
      fix: 'Correct the file, or delete it.',
    })),
  };
}

/** A handoff that was cut short among its renames has left old and new wake-up files side by side. */
async function handoffs(project: Project): Promise<Finding> {
  await finishInterruptedHandoff(project);
  return { detail: counted(listHandoffs(project).length, 'handoff') };
}

function sizeOf(folder: string): number {
  let bytes = 0;
  for (const file of filesIn(folder)) bytes += statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return bytes;
}

function disk(project: Project): Finding {
  const faults: Fault[] = [];
  const nearest = [...ancestors(project.vault)].find((folder) => existsSync(folder)) ?? project.root;
  for (const folder of [nearest, project.root]) {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < LOW_SPACE_BYTES) {
      const fix = 'Free some space, or limit history with `baton config set retentionDays 180`.';
      faults.push({ what: `Only ${byteSize(bavail * bsize)} is free at ${folder}.`, fix });
    }
    try {
      accessSync(folder, constants.W_OK);
    } catch {
      faults.push({ what: `${folder} is read-only.`, fix: 'Change its permissions.' });
    }
  }
  const archive = sizeOf(pathInside(project, project.layout.archive));
  return {
    detail: `vault ${byteSize(sizeOf(project.vault))} (${project.vault}), archive ${byteSize(archive)}`,
    faults,
  };
}

function hosts(project: Project): Finding {
  const connections = listConnections(project);
  return {
    detail:
      connections.map(({ name, level }) => `${name} (${level})`).join(', ') ||
      'None. Add one with `baton connect HOST`.',
    faults: connections
      .filter(({ working }) => !working)
      .map(({ host, name }) => ({ what: `${name} cannot start Baton.`, fix: `Run \`baton connect ${host}\`.` })),
  };
}

export const CHECKS: Record<string, (project: Project) => Finding | Promise<Finding>> = {
  Sources: sources,
  'Last good sync': lastSync,
  'Skipped files': skippedFiles,
  History: history,
  'Search index': searchIndex,
  Records: records,
  Handoffs: handoffs,
  'Disk use': disk,
  'Connected hosts': hosts,
};
