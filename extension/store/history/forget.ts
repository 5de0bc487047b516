// Forgetting spans several stores. It is noted first and the note is removed last, so a killed run can be finished.
import { rmSync } from 'node:fs';
import * as z from 'zod';
import { identityOf, markOf, type Mark } from '../../core/history/outline.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { removeFromIndex } from '../engram/indexing.js';
import { purgeHandoffs } from '../handoffs/purge.js';
import { forgetMined } from '../mining/refresh.js';
import type { Project } from '../project/project.js';
import { purgeSessionRecords } from '../records/purge.js';
import { purgeLore } from '../rubric/lore.js';
import { forgetEditedFiles } from '../why/edited-files.js';
import { changeInCatalog, readCatalog, rewriteCatalog } from './catalog.js';
import { listCopyIds, readCopy, removeCopy } from './copies.js';
import { unlessDamaged } from './damage.js';
import { isForgotten, pendingPath, writeTombstone } from './forgotten.js';
import { noteLatest } from './latest.js';
import { sessionFolder, withHistoryLock } from './layout.js';
import { removeDrafts } from './leftovers.js';
import { manifestPath, readManifest, type Manifest } from './manifest.js';
import { readPieces } from './pieces.js';
import { commitManifest } from './save.js';
import { removeSourcesOf } from './sources.js';

const pendingSchema = z.object({
  sessions: z.array(z.object({ id: z.string().regex(/^\w+$/), expired: z.boolean() })),
});
type Pending = z.infer<typeof pendingSchema>['sessions'];

const readPending = (project: Project): Pending => readJson(pendingPath(project), pendingSchema)?.sessions ?? [];

/** Also finishes what an earlier run left half forgotten. `expired`: they are forgotten for their age. */
export async function forgetSessions(project: Project, ids: string[], expired = false): Promise<void> {
  const doomed = await withHistoryLock(project, () => {
    const sessions = [
      ...readPending(project).filter(({ id }) => !ids.includes(id)),
      ...ids.map((id) => ({ id, expired })),
    ];
    writeJson(pendingPath(project), { sessions });
    removeFromVault(project, sessions);
    return sessions.map(({ id }) => id);
  });
  for (const id of doomed) {
    await purgeHandoffs(project, id);
    await purgeLore(project, id);
    await purgeSessionRecords(project, id);
    await forgetMined(project, id);
  }
  await removeFromIndex(project, ...doomed);
  await forgetEditedFiles(project);
  await withHistoryLock(project, () => {
    removeDrafts(project);
    const sessions = readPending(project).filter(({ id }) => !doomed.includes(id));
    if (sessions.length) writeJson(pendingPath(project), { sessions });
    else rmSync(pendingPath(project), { force: true });
  });
}

function removeFromVault(project: Project, sessions: Pending): void {
  const ids = new Set(sessions.map(({ id }) => id));
  for (const { id, expired } of sessions) {
    const manifest = unlessDamaged(() => readManifest(project, id));
    if (manifest && !isForgotten(project, id)) {
      const { summary, landmarks } = manifest;
      writeTombstone(project, id, { ...identityOf(summary), marks: marksOf(project, manifest), landmarks, expired });
    }
    changeInCatalog(project, id, () => {
      rmSync(manifestPath(project, id), { force: true });
      return null;
    });
    rmSync(sessionFolder(project, id), { recursive: true, force: true });
  }
  releaseForks(project, ids);
  rewriteCatalog(project);
  noteLatest(project);
  removeSourcesOf(project, ids);
  // A copy of a file with several chats cannot be cut, so it goes whole. The other chats keep their turns.
  for (const id of listCopyIds(project)) {
    if (readCopy(project, id)?.sessions.some((session) => ids.has(session)) !== false) removeCopy(project, id);
  }
}

function marksOf(project: Project, { summary, pieces }: Manifest): Mark[] {
  const folder = sessionFolder(project, summary.id);
  return pieces.flatMap((piece) => unlessDamaged(() => readPieces(folder, [piece]).turns.map(markOf)) ?? []);
}

/** A fork's copied turns become its own, and a new revision has them indexed and mined as such. */
function releaseForks(project: Project, ids: ReadonlySet<string>): void {
  for (const { summary } of [...readCatalog(project).values()]) {
    const manifest = summary.inherited && ids.has(summary.inherited.session) && readManifest(project, summary.id);
    if (!manifest) continue;
    const revision = `${manifest.summary.revision}-own`;
    commitManifest(project, { ...manifest, summary: { ...manifest.summary, inherited: null, revision } });
  }
}
