// Joins a checkout's record files with the vault's backup, as a three-way merge whose base is the version that the
// two last agreed on. It changes only the vault, and takes no lock: every step is a rename and safe to repeat.
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readText } from '../disk/read.js';
import { OWNER_ONLY, writeAtomic, writeJson } from '../disk/write.js';
import { isAdopted, pathInside, type Project } from '../project/project.js';
import { committedRecords } from './committed.js';
import { readDisposable, unlessDiskRefuses } from './disposable.js';
import { MARKER, vaultPlaces, type VaultPlaces } from './places.js';
import { readRedacted, RecordScanner, type RecordFile } from './scan.js';

const agreedSchema = z.object({
  marker: z.string().nullable(),
  /** The backup folder's stamp, if it then held just what this checkout did. */
  inStep: z.string().optional(),
  hashes: z.custom<Record<string, string>>((value) => typeof value === 'object' && value !== null),
});

/** Some file systems keep times only this finely. */
const TIME_GRAIN_MS = 2000;

export interface Reconciled {
  /** The version that counts, by file name. */
  current: Map<string, RecordFile>;
  /** This checkout's own files. */
  local: Map<string, RecordFile>;
}

export function reconcile(project: Project): Reconciled {
  const places = vaultPlaces(project);
  const folder = pathInside(project, project.layout.records);
  // Read before the folders, so that a record written meanwhile cannot look deleted.
  const earlier = readDisposable(places.agreed, agreedSchema);
  const scanner = new RecordScanner(places.cache);
  const local = scanner.scan(folder);
  if (!isAdopted(project)) return { current: local, local };

  const marker = readText(pathInside(project, `${project.layout.records}/${MARKER}`));
  const base = earlier?.hashes ?? {};
  const stamp = settledStamp(places.backup);
  if (stamp && stamp === earlier?.inStep && marker === earlier.marker && holdsJust(local, base)) {
    unlessDiskRefuses(() => scanner.saveCache());
    return { current: local, local };
  }

  const backup = scanner.scan(places.backup);
  const wasDeleted = deletionTest(project, marker !== null && marker === earlier?.marker);
  const hashes: Record<string, string> = {};
  const current = new Map<string, RecordFile>();
  const changes: (() => void)[] = [];

  for (const [name, mine] of local) {
    const theirs = backup.get(name);
    const agreed = base[name];
    if ('problem' in mine.parsed) {
      current.set(name, mine);
      if (agreed) hashes[name] = agreed;
      continue;
    }
    hashes[name] = mine.hash;
    if (!theirs && agreed === mine.hash && existsSync(join(places.deleted, name))) continue;
    const winner = theirs ? choose(mine, theirs, agreed) : mine;
    current.set(name, winner);
    if (mine.hash === theirs?.hash) continue;
    const loser = winner === mine ? theirs : mine;
    if (loser && loser.hash !== agreed) changes.push(() => copy(loser, join(places.replaced, `${loser.hash}-${name}`)));
    if (winner === mine) changes.push(() => copy(mine, join(places.backup, name)));
  }
  for (const [name, theirs] of backup) {
    if (local.has(name)) continue;
    if (base[name] && wasDeleted(name)) changes.push(() => setAside(places, name));
    else current.set(name, theirs);
  }

  unlessDiskRefuses(() => {
    for (const change of changes) change();
    const inStep = holdsJust(backup, hashes) && holdsJust(local, hashes) ? stamp : undefined;
    const agreed = { marker, inStep, hashes };
    if ((earlier || local.size) && JSON.stringify(agreed) !== JSON.stringify(earlier)) writeJson(places.agreed, agreed);
    scanner.saveCache();
  });
  return { current, local };
}

/** Backups are written by renaming, which dates their folder. A date so fresh that it could recur tells nothing. */
function settledStamp(folder: string): string | undefined {
  const stat = statSync(folder, { throwIfNoEntry: false });
  return stat && Date.now() - stat.mtimeMs > TIME_GRAIN_MS ? `${stat.ino}:${stat.mtimeMs}` : undefined;
}

function holdsJust(files: Map<string, RecordFile>, hashes: Record<string, string>): boolean {
  return (
    files.size === Object.keys(hashes).length &&
    [...files.keys()].every((name) => hashes[name] === files.get(name)?.hash)
  );
}

/**
 * Tells whether a file that has gone was meant to. Without the marker, the whole folder was wiped. Shared records also
 * go with a branch switch, a stash or `git clean`, so there only a file that this branch has committed counts.
 */
function deletionTest(project: Project, markerStayed: boolean): (name: string) => boolean {
  if (!project.settings.shareRecords || !project.repository) return () => markerStayed;
  let committed: Set<string> | undefined;
  return (name) => (committed ??= committedRecords(project, 'HEAD')).has(name);
}

function choose(mine: RecordFile, theirs: RecordFile, agreed: string | undefined): RecordFile {
  if (mine.hash === theirs.hash || theirs.hash === agreed) return mine;
  if (mine.hash === agreed) return theirs;
  // A checkout dates its files today, so for a file never seen here only the record's own dates can tell.
  return (agreed ? mine.modifiedMs > theirs.modifiedMs : statedTime(mine) > statedTime(theirs)) ? mine : theirs;
}

function statedTime({ parsed }: RecordFile): string {
  return 'content' in parsed ? (parsed.content.updated ?? parsed.content.created) : '';
}

function copy(file: RecordFile, to: string): void {
  const text = readRedacted(file.path);
  if (text) writeAtomic(to, text, OWNER_ONLY);
}

function setAside(places: VaultPlaces, name: string): void {
  mkdirSync(places.deleted, { recursive: true });
  renameSync(join(places.backup, name), join(places.deleted, name));
}
