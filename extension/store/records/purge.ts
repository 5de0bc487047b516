import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { withLock } from '../disk/lock.js';
import { listFolder } from '../disk/read.js';
import { isAdopted, pathInside, type Project } from '../project/project.js';
import { projectRoots } from '../project/vault-location.js';
import { automaticId, idOf, vaultPlaces } from './places.js';

/** Removes every copy of the session's automatic checkpoint. What a person or an agent stated stays. */
export async function purgeSessionRecords(project: Project, session: string): Promise<void> {
  if (!isAdopted(project)) return;
  const { lock, backup, deleted, replaced, caches } = vaultPlaces(project);
  const checkouts = projectRoots(project).flatMap((root) => {
    try {
      return [pathInside({ root }, project.layout.records)];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  await withLock(lock, () => {
    for (const folder of [...checkouts, backup, deleted, replaced]) {
      for (const name of listFolder(folder))
        if (idOf(name) === automaticId(session)) rmSync(join(folder, name), { force: true });
    }
    rmSync(caches, { recursive: true, force: true });
  });
}
