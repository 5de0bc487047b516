// Remembers what a session has been told, as one empty file a fact, so that two hooks at once cannot both say it.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../../store/disk/errors.js';
import { listFolder } from '../../store/disk/read.js';
import type { Project } from '../../store/project/project.js';

const KEPT_MS = 30 * 24 * 3_600_000;
const folderOf = (project: Project): string => join(project.vault, 'told');

/** True the first time that it is asked for this session and subject. */
export function isFirstTime(project: Project, session: string, subject: string): boolean {
  mkdirSync(folderOf(project), { recursive: true });
  const name = createHash('sha256').update(`${session}\n${subject}`).digest('hex').slice(0, 24);
  try {
    writeFileSync(join(folderOf(project), name), '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

export function dropOldMarks(project: Project): void {
  for (const name of listFolder(folderOf(project))) {
    const mark = join(folderOf(project), name);
    if (Date.now() - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS) rmSync(mark, { force: true });
  }
}
