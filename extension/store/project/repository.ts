import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { listFolder, readText } from '../disk/read.js';

/** Found by reading `.git`, not by running git: it is asked on every start, and git may be absent. */
export interface Repository {
  /** The root of this worktree. */
  top: string;
  gitFolder: string;
  /** The git folder that all worktrees share. */
  commonFolder: string;
}

export function* ancestors(start: string): Generator<string> {
  for (let folder = start; ; folder = dirname(folder)) {
    yield folder;
    if (dirname(folder) === folder) return;
  }
}

export function repositoryAt(top: string): Repository | null {
  const entry = join(top, '.git');
  const stat = statSync(entry, { throwIfNoEntry: false });
  if (!stat) return null;
  const pointer = stat.isFile() ? /^gitdir: (.+)$/m.exec(readText(entry) ?? '')?.[1] : entry;
  if (!pointer) return null;
  const gitFolder = resolve(top, pointer.trim());
  if (readText(join(gitFolder, 'HEAD')) === null) return null;
  return { top, gitFolder, commonFolder: resolve(gitFolder, readText(join(gitFolder, 'commondir'))?.trim() ?? '.') };
}

export function findRepository(start: string): Repository | null {
  for (const folder of ancestors(start)) {
    const repository = repositoryAt(folder);
    if (repository) return repository;
  }
  return null;
}

/** Null outside git and on a detached HEAD. */
export function currentBranch(repository: Repository | null): string | null {
  const head = repository && readText(join(repository.gitFolder, 'HEAD'));
  return /^ref: refs\/heads\/(.+)$/m.exec(head ?? '')?.[1] ?? null;
}

/** The root of each worktree, the main one first. */
export function worktreeRoots({ top, gitFolder, commonFolder }: Repository): string[] {
  const linked = listFolder(join(commonFolder, 'worktrees')).flatMap((name) => {
    const folder = join(commonFolder, 'worktrees', name);
    const entry = readText(join(folder, 'gitdir'))?.trim();
    return entry ? [dirname(resolve(folder, entry))] : [];
  });
  const main = gitFolder === commonFolder ? top : repositoryAt(dirname(commonFolder))?.top;
  return [...new Set([...(main ? [main] : []), ...linked, top])];
}
