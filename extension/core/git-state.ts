export interface GitState {
  branch: string | null;
  /** Short hash. Null before the first commit. */
  commit: string | null;
  /** The lines of `git log -5 --oneline`. */
  log: string[];
  /** The lines of `git status --short`. */
  status: string[];
}
