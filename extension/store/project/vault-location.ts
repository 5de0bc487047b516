// Which vault belongs to a project. A pointer in the git folder survives `git clean` and a move, and serves every
// worktree. The vault's name derives from the project's path, so a fresh clone in the same place finds it too.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import * as z from 'zod';
import { dataFolder } from '../data-folder.js';
import { listFolder, readJson, readText } from '../disk/read.js';
import { writeAtomic, writeJson } from '../disk/write.js';
import { runGit } from './git.js';
import type { Layout } from './layout.js';
import { worktreeRoots, type Repository } from './repository.js';

export interface Place {
  root: string;
  repository: Repository | null;
  layout: Layout;
}

const PLAIN_POINTER = '.baton-vault';
const labelSchema = z.object({ root: z.string(), firstCommit: z.string().nullable() });

const vaultsFolder = (): string => join(dataFolder(), 'vaults');
const labelPath = (vault: string): string => join(vault, 'vault.json');
const readLabel = (vault: string): z.infer<typeof labelSchema> | null => readJson(labelPath(vault), labelSchema);
const shortHash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10);

export const vaultExists = (vault: string): boolean => existsSync(labelPath(vault));

/** The project's root in each worktree of its repository, the main one first. */
export function projectRoots({ root, repository }: Omit<Place, 'layout'>): string[] {
  return repository ? worktreeRoots(repository).map((top) => join(top, relative(repository.top, root))) : [root];
}

function gitPointer({ root, repository }: Place): string | null {
  if (!repository) return null;
  const subfolder = relative(repository.top, root);
  return join(repository.commonFolder, subfolder ? `baton-vault-${shortHash(subfolder)}` : 'baton-vault');
}

const plainPointer = ({ root, layout }: Place): string => join(root, layout.continuity, PLAIN_POINTER);

/** Whether Baton already treats this very folder as a project, as when an editor has a repository's subfolder open. */
export const hasPointer = (place: Place): boolean => existsSync(gitPointer(place) ?? plainPointer(place));

function follow(pointer: string | null): string | null {
  const name = pointer && readText(pointer)?.trim();
  return name && /^\w[\w-]*$/.test(name) ? join(vaultsFolder(), name) : null;
}

function firstCommit({ root, repository }: Place): string | null {
  return (repository && runGit(root, ['rev-list', '--max-parents=0', 'HEAD'])?.trim().split('\n').at(-1)) || null;
}

export function locateVault(place: Place): string {
  const pointed = follow(gitPointer(place));
  if (pointed) return pointed;
  const home = projectRoots(place)[0] ?? place.root;

  // A pointer among the project's files may have come with a download, so it cannot take a living project's vault.
  const claimed = follow(plainPointer(place));
  const claimedRoot = claimed && readLabel(claimed)?.root;
  if (claimed && claimedRoot && (claimedRoot === home || !existsSync(claimedRoot))) return claimed;

  const name = `${basename(home).replace(/\W+/g, '-').replace(/^-|-$/g, '').slice(0, 40) || 'project'}-${shortHash(home)}`;
  for (let attempt = 1; ; attempt++) {
    const vault = join(vaultsFolder(), attempt === 1 ? name : `${name}-${attempt}`);
    const label = readLabel(vault);
    if (!label) return vault;
    if (label.root === home && (!label.firstCommit || label.firstCommit === firstCommit(place))) return vault;
  }
}

/** Creates the vault and its pointer, or notes the project's new place after a move. */
export function establishVault(place: Place, vault: string): void {
  const home = projectRoots(place)[0] ?? place.root;
  if (readLabel(vault)?.root !== home) {
    mkdirSync(vault, { recursive: true, mode: 0o700 });
    writeJson(labelPath(vault), { root: home, firstCommit: firstCommit(place) });
  }
  const pointer = gitPointer(place) ?? plainPointer(place);
  if (follow(pointer) !== vault) writeAtomic(pointer, `${basename(vault)}\n`);
}

/** Refuses a vault from a newer Baton before anything reads or changes it. */
export function checkVaultVersion(vault: string): void {
  readLabel(vault);
}

/** The last known root of every project that has a vault. */
export function knownProjects(): { root: string; vault: string }[] {
  return listFolder(vaultsFolder()).flatMap((name) => {
    const vault = join(vaultsFolder(), name);
    const label = readLabel(vault);
    return label ? [{ root: label.root, vault }] : [];
  });
}
