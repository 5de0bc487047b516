// Writes lore files, and keeps a list of them so that a forgotten session's can be found in any folder or worktree.
import { existsSync, lstatSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as z from 'zod';
import { composeLore, loreMark, PREVIOUS_LINE, previousLine, slugOf } from '../../core/rubric/lore.js';
import type { Rubric } from '../../core/rubric/rubric.js';
import { redact } from '../../core/text/redact.js';
import { withLock } from '../disk/lock.js';
import { listFolder, readJson, readText } from '../disk/read.js';
import { writeAtomic, writeJson } from '../disk/write.js';
import { readGitState } from '../project/git.js';
import { hideFromGit, showToGit } from '../project/privacy.js';
import { pathInside, type Project } from '../project/project.js';
import { safePath } from './pointers.js';

const entrySchema = z.object({ session: z.string(), root: z.string(), path: z.string() });
type Entry = z.infer<typeof entrySchema>;

const LORE_NAME = /^handoff_(\d{4}-\d\d-\d\d)?.*\.md$/;

const listPath = ({ vault }: Project): string => join(vault, 'lore.json');
const readList = (project: Project): Entry[] =>
  readJson(listPath(project), z.object({ files: z.array(entrySchema) }))?.files ?? [];
const withLoreLock = <T>({ vault }: Project, work: () => Promise<T>): Promise<T> =>
  withLock(join(vault, 'locks', 'lore'), work);

/** The user's own date, not Greenwich's. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Oldest first, whoever wrote them. A checkout resets times, so the date in the name counts first. */
function chainIn(folder: string, written: string[]): string[] {
  const dateOf = (name: string): string => LORE_NAME.exec(name)?.[1] ?? '';
  const order = (a: string, b: string): number =>
    written.includes(a) && written.includes(b)
      ? written.lastIndexOf(a) - written.lastIndexOf(b)
      : lstatSync(join(folder, a)).mtimeMs - lstatSync(join(folder, b)).mtimeMs;
  return listFolder(folder)
    .filter((name) => LORE_NAME.test(name))
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)) || order(a, b));
}

/** Returns the new file's path. It never takes the name of a file that is there. */
export function writeLore(project: Project, folder: string, session: string, rubric: Rubric): Promise<string> {
  return withLoreLock(project, async () => {
    const files = readList(project);
    const chain = chainIn(
      pathInside(project, folder),
      files.map(({ path }) => posix.basename(path)),
    );
    const date = today();
    const stem = `handoff_${date}_${slugOf(redact(rubric.title))}`;
    const taken = new Set(chain.map((name) => name.toLowerCase()));
    let name = `${stem}.md`;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}.md`;
    const path = posix.join(folder, name);
    const facts = { session, date, workingDirectory: project.root, git: readGitState(project) };
    const text = composeLore(rubric, { ...facts, previous: chain.at(-1) ?? null, sequence: chain.length + 1 });

    writeJson(listPath(project), { files: [...files, { session, root: project.root, path }] });
    await hideFromGit(project, [path], 'shareable');
    writeAtomic(pathInside(project, path), redact(text));
    return path;
  });
}

/** A project may have moved since the file was written. A file that is no longer the one Baton wrote is not found. */
function locate(project: Project, { session, root, path }: Entry): string | null {
  const files = [root, project.root].filter(existsSync).map((each) => safePath({ ...project, root: each }, path));
  return files.find((file) => file && readText(file)?.replaceAll('\r', '').startsWith(loreMark(session))) ?? null;
}

/** Removes a session's lore files, and mends the `Previous:` chain of those that stay. */
export async function purgeLore(project: Project, session: string): Promise<void> {
  if (!existsSync(listPath(project))) return;
  await withLoreLock(project, async () => {
    const files = readList(project);
    for (const entry of files.filter((each) => each.session === session)) {
      const file = locate(project, entry);
      if (!file) continue;
      const before = PREVIOUS_LINE.exec(readText(file) ?? '')?.[0] ?? previousLine(null);
      for (const other of files.flatMap((each) => locate(project, each) ?? [])) {
        const text = readText(other) ?? '';
        const link = previousLine(posix.basename(entry.path));
        if (text.includes(link))
          writeAtomic(
            other,
            text.replace(link, () => before),
          );
      }
      await showToGit(project, [entry.path]);
      rmSync(file);
    }
    writeJson(listPath(project), { files: files.filter((each) => each.session !== session) });
  });
}
