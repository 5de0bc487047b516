// Whether a pointer leads to something in the project.
import { existsSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { isPattern, patternSource } from '../../core/rubric/defaults.js';
import type { Rubric } from '../../core/rubric/rubric.js';
import type { Session } from '../../core/transcript/session.js';
import { normalisePath, placer } from '../../core/why/paths.js';
import { errorCode } from '../disk/errors.js';
import { listFolder } from '../disk/read.js';
import { pathInside, type Project } from '../project/project.js';

const MOST_MATCHES = 200;

/** The absolute path, unless it leads out of the project. */
export function safePath(project: Project, path: string): string | null {
  try {
    return path.includes('\0') ? null : pathInside(project, path);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function exists(project: Project, path: string): boolean {
  const absolute = safePath(project, path);
  return absolute !== null && existsSync(absolute);
}

/** Turns the paths of a transcript, which may be from another machine, into files that the project has. */
export function existingIn(project: Project, { turns, cwd }: Session): (path: string) => string | null {
  const has = (path: string): boolean => exists(project, path);
  const edited = new Set(turns.flatMap(({ edits }) => edits.map(({ path }) => path)));
  const place = placer([...edited], cwd, { roots: [normalisePath(project.root)], has });
  return (path) => {
    const placed = place(path);
    return placed?.certain && has(placed.path) ? placed.path : null;
  };
}

function namesIn(project: Project, folder: string): string[] {
  const absolute = safePath(project, folder);
  try {
    return absolute ? listFolder(absolute) : [];
  } catch (error) {
    if (errorCode(error)) return [];
    throw error;
  }
}

/** The newest file that a pattern such as `runs/<id>/result.md` stands for. */
export function newestMatch(project: Project, pattern: string): string | null {
  let paths = ['.'];
  for (const part of pattern.split('/')) {
    const name = new RegExp(`^${patternSource(part)}$`);
    const within = (folder: string): string[] =>
      isPattern(part) ? namesIn(project, folder).filter((each) => name.test(each)) : [part];
    paths = paths.flatMap((folder) => within(folder).map((each) => posix.join(folder, each))).slice(-MOST_MATCHES);
  }
  const changed = (path: string): number => statSync(pathInside(project, path)).mtimeMs;
  return (
    paths
      .filter((path) => exists(project, path))
      .sort((a, b) => changed(a) - changed(b))
      .at(-1) ?? null
  );
}

/** A pointer may go on to name a line or a section of its file. */
export function missingPointers(project: Project, { items }: Rubric): string[] {
  return items
    .map(({ pointer }) => pointer)
    .filter(
      (pointer) => pointer && !exists(project, pointer) && !exists(project, pointer.replace(/(?::\d|#| §).*/, '')),
    );
}
