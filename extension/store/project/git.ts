import { execFileSync } from 'node:child_process';
import type { GitState } from '../../core/git-state.js';
import { currentBranch, type Repository } from './repository.js';

/** Git's output, or null when git is absent or fails. */
export function runGit(folder: string, args: string[]): string | null {
  // The editor sets this in an untrusted workspace, whose git settings could start programs.
  if (process.env.BATON_NO_GIT) return null;
  try {
    // A repository's own config must not start programs, and a background read must not take the index lock.
    const safe = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];
    return execFileSync('git', [...safe, ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      maxBuffer: 64 * 2 ** 20,
      timeout: 20_000,
      windowsHide: true,
    });
  } catch {
    return null;
  }
}

export function readGitState({ root, repository }: { root: string; repository: Repository | null }): GitState | null {
  if (!repository) return null;
  const lines = (args: string[]): string[] => (runGit(root, args) ?? '').split('\n').filter(Boolean);
  const log = lines(['log', '-5', '--oneline', '--no-decorate', '--no-color', '--no-show-signature']);
  const status = lines(['-c', 'color.status=false', '-c', 'status.branch=false', 'status', '--short', '.']);
  return { branch: currentBranch(repository), commit: log[0]?.split(' ')[0] ?? null, log, status };
}
