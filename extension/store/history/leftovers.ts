// What a killed process leaves behind: drafts of files, and the mark that its work was not finished.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRunning } from '../disk/claim.js';
import { listFolder } from '../disk/read.js';
import { DRAFT_SUFFIX } from '../disk/write.js';
import type { Project } from '../project/project.js';
import { projectRoots } from '../project/vault-location.js';
import { pastedFolder, type HasVault } from './layout.js';

/** No draft takes this long to write, so an older one is not a live process's even if its pid is in use. */
const DRAFT_LIFE_MS = 10 * 60_000;

const marksFolder = ({ vault }: HasVault): string => join(vault, 'unfinished');

export function markUnfinished(project: HasVault): string {
  const mark = join(marksFolder(project), `${process.pid}-${randomUUID()}`);
  mkdirSync(dirname(mark), { recursive: true });
  writeFileSync(mark, '');
  return mark;
}

/** This process's own marks count too: they may be of a run that was cancelled. */
export function abandonedMarks(project: HasVault): string[] {
  return listFolder(marksFolder(project))
    .filter((name) => parseInt(name) === process.pid || !isRunning(parseInt(name)))
    .map((name) => join(marksFolder(project), name));
}

/** Whether another process is adding to history, and will index what it adds. */
export function isImporting(project: HasVault): boolean {
  const abandoned = abandonedMarks(project);
  return listFolder(marksFolder(project))
    .map((name) => join(marksFolder(project), name))
    .some((mark) => !abandoned.includes(mark) && ageOf(mark) < DRAFT_LIFE_MS);
}

const ageOf = (file: string): number => Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);

/** Every file under `folder`. Links are not followed. */
export function* filesIn(folder: string): Generator<string> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name));
    else if (entry.isFile()) yield join(folder, entry.name);
  }
}

/** The caller holds the history lock, and has let any interrupted handoff finish. */
export function removeDrafts(project: Project): void {
  const { handoff, continuity, archive, lore } = project.layout;
  const files = [...filesIn(project.vault)];
  for (const root of projectRoots(project).filter((each) => existsSync(each))) {
    const top = dirname(join(root, handoff));
    files.push(...listFolder(top).map((name) => join(top, name)));
    for (const folder of [continuity, archive, lore]) files.push(...filesIn(join(root, folder)));
  }
  for (const file of files) if (isAbandonedDraft(file)) rmSync(file, { force: true });
  rmSync(pastedFolder(project), { recursive: true, force: true });
}

function isAbandonedDraft(file: string): boolean {
  const pid = file.endsWith(DRAFT_SUFFIX) && /\.(\d+)-\w+$/.exec(file.slice(0, -DRAFT_SUFFIX.length))?.[1];
  if (!pid) return false;

  return !isRunning(Number(pid)) || ageOf(file) > DRAFT_LIFE_MS;
}
