// The project's files as they are now, and the renames that git knows of.
import { statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isAbsolutePath, normalisePath, type Checkout } from '../../core/why/paths.js';
import { parseRenames, type Rename } from '../../core/why/renames.js';
import { readText } from '../disk/read.js';
import { listSessions } from '../history/sessions.js';
import { runGit } from '../project/git.js';
import { pathInside, type Project } from '../project/project.js';
import { projectRoots } from '../project/vault-location.js';

const LARGEST_FILE = 8 * 2 ** 20;
/** An export carries no dates but its file's, which can be long after the work. */
const MARGIN_MS = 180 * 86_400_000;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // A transcript can name anything: a path too long, or one that leads through a file.
    return undefined;
  }
}

const answers = new Map<string, { stamp: string; output: string }>();

/** Git's output, asked for again only when one of the `watched` files in its folder has changed. */
function askGit({ root, repository }: Project, args: string[], watched: string[]): string {
  if (!repository) return '';
  const stats = watched.map((name) => statOf(join(repository.gitFolder, name)));
  const stamp = JSON.stringify([args, stats.map((stat) => [stat?.mtimeMs, stat?.size, stat?.ino])]);
  const key = `${root} ${args[0]} ${args.at(-1)}`;
  if (answers.get(key)?.stamp !== stamp) answers.set(key, { stamp, output: runGit(root, args) ?? '' });
  return answers.get(key)?.output ?? '';
}

function readRenames(project: Project): Rename[] {
  const starts = listSessions(project).map(({ startedAt, updatedAt }) => Date.parse(startedAt ?? updatedAt));
  const earliest = starts.reduce((a, b) => (b < a ? b : a), Date.now());
  const since = `--since=${new Date(Math.max(earliest - MARGIN_MS, 0)).toISOString().slice(0, 10)}`;
  const options = ['-M', '--diff-filter=R', '--name-status', '--relative', '--no-ext-diff', '-z'];
  const committed = askGit(
    project,
    ['log', ...options, '--no-show-signature', '--format=%ct', since],
    ['HEAD', 'logs/HEAD'],
  );
  const staged = askGit(project, ['diff', '--cached', ...options], ['index', 'HEAD', 'logs/HEAD']);
  return [...parseRenames(committed), ...parseRenames(staged)];
}

export class WorkingTree implements Checkout {
  readonly roots: string[];
  readonly renames: Rename[];
  private readonly formerNames: Set<string>;
  private uncommitted: string | undefined;
  private readonly present = new Map<string, boolean>();

  constructor(readonly project: Project) {
    this.roots = projectRoots(project).map(normalisePath);
    this.renames = readRenames(project);
    this.formerNames = new Set(this.renames.map(({ from }) => from));
  }

  readonly exists = (path: string): boolean => {
    if (isAbsolutePath(path) || path.startsWith('../')) return false;
    if (!this.present.has(path)) this.present.set(path, statOf(join(this.project.root, path))?.isFile() ?? false);
    return this.present.get(path) ?? false;
  };

  has(path: string): boolean {
    return this.formerNames.has(path) || this.exists(path);
  }

  isFolder(path: string): boolean {
    return statOf(join(this.project.root, path))?.isDirectory() ?? false;
  }

  tracked(): string[] {
    return askGit(this.project, ['ls-files', '-z'], ['index']).split('\0').filter(Boolean);
  }

  /** Files that came when `path` went: in the commit that removed it, or not yet committed. */
  arrivedWith(path: string): string[] {
    const options = ['--no-renames', '--name-only', '--relative', '--no-ext-diff', '-z'];
    const log = ['log', '-1', '--full-diff', '--format=', '--no-show-signature', ...options, '--', `:(literal)${path}`];
    this.uncommitted ??=
      askGit(this.project, ['diff', '--cached', ...options, '--diff-filter=A'], ['index', 'HEAD', 'logs/HEAD']) +
      (runGit(this.project.root, ['ls-files', '--others', '--exclude-standard', '-z']) ?? '');
    return (askGit(this.project, log, ['HEAD', 'logs/HEAD']) + this.uncommitted).split('\0').filter(this.exists);
  }

  /** Null for a file that is gone, or too large to be source. */
  read(path: string): string | null {
    if (!this.exists(path)) return null;
    const file = pathInside(this.project, path);
    return (statOf(file)?.size ?? 0) > LARGEST_FILE ? null : (readText(file)?.replace(/\r\n?/g, '\n') ?? null);
  }
}
