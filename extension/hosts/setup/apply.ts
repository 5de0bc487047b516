import { existsSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { listFolder } from '../../store/disk/read.js';
import { writeAtomic } from '../../store/disk/write.js';
import { hideFromGit, showToGit } from '../../store/project/privacy.js';
import { isWithin, projectPath, type Project } from '../../store/project/project.js';
import type { Target } from '../host.js';
import { dropOriginal, keepOriginal } from './originals.js';
import type { FileChange } from './plan.js';

export async function applyConnect(project: Project, target: Target, changes: FileChange[]): Promise<void> {
  // These files hold this machine's paths, so the new ones stay out of commits.
  if (target.level === 'project')
    await hideFromGit(
      project,
      namesOf(
        project,
        changes.filter((c) => c.before === null),
      ),
      'private',
    );
  for (const change of changes) {
    keepOriginal(change);
    write(change, target);
  }
}

export async function applyRemove(project: Project, target: Target, changes: FileChange[]): Promise<void> {
  for (const change of changes) {
    write(change, target);
    dropOriginal(change.file);
  }
  if (target.level === 'project' && changes.length) await showToGit(project, namesOf(project, changes));
}

const namesOf = (project: Project, changes: FileChange[]): string[] =>
  changes.map(({ file }) => projectPath(project, file));

function write({ file, after }: FileChange, { level, root, home }: Target): void {
  // A settings file is often a link into a dotfiles repository; the link and the file's mode stay.
  const real = existsSync(file) ? realpathSync(file) : file;
  if (after !== null) return writeAtomic(real, after, statSync(real, { throwIfNoEntry: false })?.mode);
  rmSync(real, { force: true });
  const base = level === 'project' ? root : home;
  for (let folder = dirname(file); folder !== base && isWithin(base, folder); folder = dirname(folder)) {
    if (listFolder(folder).length || !existsSync(folder) || realpathSync(folder) !== folder) return;
    rmdirSync(folder);
  }
}
