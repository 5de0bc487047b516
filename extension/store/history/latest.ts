// The newest session of each branch, in a small file, so that `resume` and hooks start as fast in any history.
// It counts only while the catalog is exactly as it was when the file was written.
import { writeFileSync } from 'node:fs';
import * as z from 'zod';
import { summarySchema, type SessionSummary } from '../../core/history/summary.js';
import { FORMAT_VERSION, readJson } from '../disk/read.js';
import { OWNER_ONLY } from '../disk/write.js';
import { catalogStamp } from './catalog.js';
import { unlessDamaged } from './damage.js';
import { latestPath, withHistoryLock, type HasVault } from './layout.js';
import { listSessions } from './sessions.js';

const latestSchema = z.object({ stamp: z.string(), sessions: z.array(summarySchema) });

/** Newest first, and no subagents. */
export function latestOfEachBranch(project: HasVault): SessionSummary[] {
  return readNoted(project) ?? fromCatalog(project);
}

function readNoted(project: HasVault): SessionSummary[] | null {
  const noted = unlessDamaged(() => readJson(latestPath(project), latestSchema));
  return noted?.stamp === catalogStamp(project) ? noted.sessions : null;
}

/** Call after an import, and not after each of its files: it sorts the whole catalog. */
export async function refreshLatest(project: HasVault): Promise<void> {
  if (catalogStamp(project) && !readNoted(project)) await withHistoryLock(project, () => noteLatest(project));
}

/** The caller holds the history lock. A torn file only sends readers to the catalog, so it is written in place. */
export function noteLatest(project: HasVault): void {
  const latest = { version: FORMAT_VERSION, stamp: catalogStamp(project), sessions: fromCatalog(project) };
  writeFileSync(latestPath(project), JSON.stringify(latest), { mode: OWNER_ONLY });
}

function fromCatalog(project: HasVault): SessionSummary[] {
  const branches = new Set<string | null>();
  return listSessions(project).filter(
    ({ subagent, branch }) => !subagent && !branches.has(branch) && branches.add(branch),
  );
}
