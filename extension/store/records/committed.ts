import { posix } from 'node:path';
import { runGit } from '../project/git.js';
import type { Project } from '../project/project.js';

/** The names of the record files that were ever committed: on this branch, or on any branch or stash. */
export function committedRecords({ root, layout }: Project, where: 'HEAD' | '--all'): Set<string> {
  const log = ['log', '--format=', '--name-only', '-z', '--no-renames', '--no-show-signature', '--full-history'];
  const paths = runGit(root, ['--literal-pathspecs', ...log, where, '--', layout.records]) ?? '';
  return new Set(paths.split('\0').map((path) => posix.basename(path)));
}
