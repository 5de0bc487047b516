import type { GitState } from '../../core/git-state.js';
import type { Checkpoint } from '../../core/records/record.js';

const MOST_UNCOMMITTED = 40;

export function gitFields(git: GitState | null): Pick<Checkpoint, 'branch' | 'commit' | 'uncommitted'> {
  const status = git?.status ?? [];
  const more = status.length - MOST_UNCOMMITTED;
  return {
    branch: git?.branch ?? undefined,
    commit: git?.commit ?? undefined,
    uncommitted: more > 0 ? [...status.slice(0, MOST_UNCOMMITTED), `and ${more} more`] : status,
  };
}
