// Where a project's engram lies, and whose a file at that place is.
import { existsSync, lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readPart, refuseNewer } from '../disk/read.js';
import { hideFromGit, showToGit } from '../project/privacy.js';
import { pathInside, projectPath, type Project } from '../project/project.js';
import { projectRoots } from '../project/vault-location.js';
import { lockFolder } from '../sqlite/file-lock.js';
import { journalOf } from '../sqlite/vfs.js';
import { APPLICATION_ID, ENGRAM_VERSION } from './schema.js';

/** Offsets in a SQLite file's header. */
const HEADER = { bytes: 100, version: 60, application: 68 };

function ownerOf(path: string): 'nobody' | 'baton' | 'other' {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return 'nobody';
  if (!entry.isFile()) return 'other';
  const header = readPart(path, HEADER.bytes);
  if (header?.length !== HEADER.bytes || !header.toString('latin1').startsWith('SQLite format 3\0')) {
    // Wreckage says nothing of its owner, but only Baton makes the lock folder.
    return existsSync(lockFolder(path)) ? 'baton' : 'other';
  }
  if (header.readUInt32BE(HEADER.application) !== APPLICATION_ID) return 'other';
  refuseNewer(path, header.readUInt32BE(HEADER.version), ENGRAM_VERSION);
  return 'baton';
}

/** The usual name, and the one beside it for when another program has that. */
function namesIn({ root, layout }: Pick<Project, 'root' | 'layout'>): string[] {
  return [layout.engram, layout.engram.replace(/\.db$/, '.baton.db')].map((name) => join(root, name));
}

/** Serves where the project must not or cannot be written. */
export const spareEngram = (project: Project): string => join(project.vault, 'engram.db');

/** Absolute. Writes nothing, and refuses an engram from a newer Baton. */
export function locateEngram(project: Project): string {
  const names = namesIn(project);
  const path = names.find((name) => ownerOf(name) === 'baton') ?? names.find((name) => ownerOf(name) === 'nobody');
  if (!path) return spareEngram(project);
  for (const own of [lockFolder(path), journalOf(path)]) pathInside(project, own);
  return path;
}

/** Every engram that may hold this project's text: each worktree has its own. */
export function existingEngrams(project: Project): string[] {
  const roots = new Set([project.root, ...projectRoots(project)]);
  const names = [...roots].flatMap((root) => namesIn({ root, layout: project.layout }));
  return [...names, spareEngram(project)].filter((name) => ownerOf(name) === 'baton');
}

/** Hides the engram from git and marks its place as Baton's, before the file exists. */
export async function preparePlace(project: Project, path: string): Promise<void> {
  const names = namesIn(project);
  if (names.includes(path)) {
    const own = projectPath(project, path);
    await hideFromGit(project, [own, journalOf(own), `${lockFolder(own)}/`], 'raw');
    if (path !== names[0] && project.repository) await showToGit(project, [project.layout.engram]);
  }
  mkdirSync(lockFolder(path), { recursive: true });
}
