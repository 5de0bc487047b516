// Records whose file was deleted by hand stay in the vault, out of every view, until they are asked for.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../disk/lock.js';
import { listFolder } from '../disk/read.js';
import type { Project } from '../project/project.js';
import { idOf, vaultPlaces } from './places.js';
import { reconcile } from './reconcile.js';

export function deletedRecords(project: Project): { id: string; name: string }[] {
  const { deleted, backup } = vaultPlaces(project);
  const present = new Set(listFolder(backup).map(idOf));
  return listFolder(deleted)
    .map((name) => ({ id: idOf(name), name }))
    .filter(({ id }) => !present.has(id));
}

/** Does nothing for an id that was not deleted. */
export async function undelete(project: Project, id: string): Promise<void> {
  reconcile(project);
  const found = deletedRecords(project).find((record) => record.id === id);
  const { deleted, backup, lock } = vaultPlaces(project);
  if (found) await withLock(lock, () => renameSync(join(deleted, found.name), join(backup, found.name)));
}
