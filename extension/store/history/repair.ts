// Finds sessions whose files were damaged from outside, and reads them again from their raw copies.
import { mkdirSync, rmSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { listFolder } from '../disk/read.js';
import { OWNER_ONLY, writeAtomic } from '../disk/write.js';
import { readCatalog, rewriteCatalog } from './catalog.js';
import { copyBytes, listCopyIds, readCopy, type Copy } from './copies.js';
import { unlessDamaged } from './damage.js';
import { isForgotten } from './forgotten.js';
import { catalogPath, pastedFolder, sessionFolder, sessionsFolder, withHistoryLock, type HasVault } from './layout.js';
import { MANIFEST_FILE, readManifest } from './manifest.js';
import { isSoundPiece } from './pieces.js';
import { removeSourcesOf } from './sources.js';

/** Reads every piece of every session. A folder with no manifest is a write that never committed, not damage. */
export function damagedSessions(project: HasVault): string[] {
  return listFolder(sessionsFolder(project)).filter((id) => {
    const folder = sessionFolder(project, id);
    if (!listFolder(folder).includes(MANIFEST_FILE) || isForgotten(project, id)) return false;
    const isSound = (): boolean =>
      unlessDamaged(() => readManifest(project, id))?.pieces.every(({ file }) => isSoundPiece(folder, file)) ?? false;
    // The second look tells damage from a piece that a writer has just replaced.
    return !isSound() && !isSound();
  });
}

export function repairHistory(project: HasVault): Promise<{ restored: string[]; damaged: string[] }> {
  return withHistoryLock(project, async () => {
    const found = damagedSessions(project);
    readCatalog(project); // Refuses a newer one.
    rmSync(catalogPath(project), { force: true });
    rewriteCatalog(project);
    if (!found.length) return { restored: [], damaged: [] };
    removeSourcesOf(project, new Set(found));
    const copies = listCopyIds(project).flatMap((id) => readCopy(project, id) ?? []);
    const holding = copies.filter(({ sessions }) => sessions.some((id) => found.includes(id)));
    for (const copy of holding.sort((a, b) => a.modifiedMs - b.modifiedMs)) await readAgain(project, copy);
    const damaged = damagedSessions(project);
    return { restored: found.filter((id) => !damaged.includes(id)), damaged };
  });
}

async function readAgain(project: HasVault, copy: Copy): Promise<void> {
  const { storeFile } = await import('./store-file.js');
  const path = join(pastedFolder(project), basename(copy.name));
  mkdirSync(pastedFolder(project), { recursive: true });
  try {
    writeAtomic(path, copyBytes(project, copy), OWNER_ONLY);
    utimesSync(path, new Date(), new Date(copy.modifiedMs));
    await storeFile(project, { path, name: copy.name, isPasted: true }, { extending: copy });
  } catch (error) {
    // A copy that is damaged too leaves its sessions on the list.
    if (!(error instanceof Refusal) || error.reason === 'newer_format') throw error;
  } finally {
    rmSync(pastedFolder(project), { recursive: true, force: true });
  }
}
