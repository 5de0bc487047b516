// Finds sessions whose files were damaged from outside, and reads them again from their raw copies.
import { existsSync, mkdirSync, rmSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { listFolder } from '../disk/read.js';
import { OWNER_ONLY, writeAtomic } from '../disk/write.js';
import { readCatalog, rewriteCatalog } from './catalog.js';
import { copyBytes, listCopyIds, readCopy, type Copy } from './copies.js';
import { unlessDamaged } from './damage.js';
import { isForgotten } from './forgotten.js';
import { noteLatest } from './latest.js';
import { catalogPath, pastedFolder, sessionFolder, sessionsFolder, withHistoryLock, type HasVault } from './layout.js';
import { manifestPath, readManifest } from './manifest.js';
import { isSoundPiece } from './pieces.js';
import { removeSourcesOf } from './sources.js';

const allCopies = (project: HasVault): Copy[] => listCopyIds(project).flatMap((id) => readCopy(project, id) ?? []);

/** Reads every piece of every session. A folder that nothing names is a write that never committed, not damage. */
export function damagedSessions(project: HasVault): string[] {
  const committed = new Set([
    ...readCatalog(project).keys(),
    ...allCopies(project).flatMap(({ sessions }) => sessions),
    ...listFolder(sessionsFolder(project)).filter((id) => existsSync(manifestPath(project, id))),
  ]);
  return [...committed].filter((id) => {
    const folder = sessionFolder(project, id);
    if (isForgotten(project, id)) return false;
    const isSound = (): boolean =>
      unlessDamaged(() => readManifest(project, id))?.pieces.every(({ file }) => isSoundPiece(folder, file)) ?? false;
    // The second look tells damage from a piece that a writer has just replaced.
    return !isSound() && !isSound();
  });
}

export function repairHistory(project: HasVault): Promise<{ restored: string[]; damaged: string[] }> {
  return withHistoryLock(project, async () => {
    const found = damagedSessions(project);
    rmSync(catalogPath(project), { force: true });
    rewriteCatalog(project);
    noteLatest(project);
    if (!found.length) return { restored: [], damaged: [] };
    removeSourcesOf(project, new Set(found));
    const holding = allCopies(project).filter(({ sessions }) => sessions.some((id) => found.includes(id)));
    for (const copy of holding.sort((a, b) => a.modifiedMs - b.modifiedMs)) await readAgain(project, copy);
    noteLatest(project);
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
    await storeFile(project, { path, name: copy.name, kind: 'restored' }, {}, copy);
  } catch (error) {
    // A copy that is damaged too leaves its sessions on the list.
    if (!(error instanceof Refusal) || error.reason === 'newer_format') throw error;
  } finally {
    rmSync(pastedFolder(project), { recursive: true, force: true });
  }
}
