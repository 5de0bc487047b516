// Keeps Baton's files out of `git add -A`. They are listed in `.git/info/exclude`, not in a `.gitignore`, because
// several agents refuse to read what a `.gitignore` names. Each is listed by its exact name, so that a project's own
// files in the same folders stay visible.
import { join, posix, relative, sep } from 'node:path';
import { withLock } from '../disk/lock.js';
import { readText } from '../disk/read.js';
import { DRAFT_SUFFIX, writeAtomic } from '../disk/write.js';
import { pathInside, type Project } from './project.js';

/** `raw`: unredacted, or derived from all history. `shareable`: visible to git once `shareRecords` is on. */
export type Privacy = 'raw' | 'private' | 'shareable';

const HEADER = '# Written by Baton';
const FOOTER = '# End of Baton';
const SHAREABLE = '# shareable: ';

const escapePattern = (path: string): string => path.replace(/[\\*?[\]!# ]/g, '\\$&');

/** Call before writing `paths` (relative to the project; a folder ends in `/`). The project must be adopted. */
export async function hideFromGit(project: Project, paths: string[], privacy: Privacy): Promise<void> {
  if (!project.repository) {
    if (privacy === 'raw') for (const path of paths) ignoreBeside(project, path);
    return;
  }
  const prefix = privacy === 'shareable' ? SHAREABLE : '';
  await changeExclusions(project, (entries) =>
    paths.forEach((path) => entries.add(prefix + patternFor(project, path))),
  );
}

/** For a path that no longer holds a file of Baton's. */
export async function showToGit(project: Project, paths: string[]): Promise<void> {
  const patterns = paths.flatMap((path) => [patternFor(project, path), SHAREABLE + patternFor(project, path)]);
  await changeExclusions(project, (entries) => patterns.forEach((pattern) => entries.delete(pattern)));
}

/** Brings the list in line with `shareRecords`. */
export async function applySharing(project: Project): Promise<void> {
  await changeExclusions(project, () => undefined);
}

function patternFor({ root, repository }: Project, path: string): string {
  const subfolder = relative(repository?.top ?? root, root).replaceAll(sep, '/');
  return escapePattern(posix.join('/', subfolder, path));
}

async function changeExclusions(project: Project, change: (entries: Set<string>) => void): Promise<void> {
  if (!project.repository) return;
  const file = join(project.repository.commonFolder, 'info', 'exclude');
  const revised = (): string | null => {
    const text = readText(file) ?? '';
    const next = reviseBlock(text, change, project.settings.shareRecords);
    return next === text ? null : next;
  };
  if (revised() === null) return;
  await withLock(join(project.vault, 'locks', 'exclude'), () => {
    const text = revised();
    if (text !== null) writeAtomic(file, text);
  });
}

function reviseBlock(text: string, change: (entries: Set<string>) => void, sharing: boolean): string {
  const lines = text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : [];
  const start = lines.indexOf(HEADER);
  const end = lines.indexOf(FOOTER, start);
  const block = start >= 0 && end > start ? lines.splice(start, end - start + 1).slice(1, -1) : [];
  // A shareable path is remembered in a comment, and followed by its pattern only while sharing is off.
  const entries = new Set([`*${DRAFT_SUFFIX}`, ...block.filter((line) => !block.includes(SHAREABLE + line))]);
  change(entries);
  const listed = [...entries].flatMap((entry) =>
    entry.startsWith(SHAREABLE) && !sharing ? [entry, entry.slice(SHAREABLE.length)] : [entry],
  );
  lines.splice(block.length ? start : lines.length, 0, HEADER, ...listed, FOOTER);
  return `${lines.join('\n')}\n`;
}

/** Outside git there is no exclude file, yet a later `git init` must not stage unredacted text. */
function ignoreBeside(project: Project, path: string): void {
  const file = pathInside(project, posix.join(posix.dirname(path), '.gitignore'));
  const text = readText(file) ?? `${HEADER}\n/.gitignore\n`;
  const line = `/${escapePattern(posix.basename(path))}\n`;
  if (text.startsWith(HEADER) && !text.includes(line)) writeAtomic(file, text + line);
}
