// The handoffs that a project has shared or taken up, each with its verified versions and without its key. Changes
// are accepted from this copy, so what is accepted is what was shown, even after the link has expired.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { versionSchema, type Version } from '../../core/link/chain.js';
import { rewritten, rolledBack } from '../../core/link/faults.js';
import { idSchema } from '../../core/link/wire.js';
import { Refusal } from '../../core/refusal.js';
import { diskRefusal } from '../disk/errors.js';
import { withLock } from '../disk/lock.js';
import { listFolder, readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import type { HasVault } from '../history/layout.js';
import { adopt, type Project } from '../project/project.js';
import { knownProjects } from '../project/vault-location.js';

const copySchema = z.object({
  /** The id, with a suffix for a second line of history: two people can return the same file. */
  name: z.string().regex(/^[\w.-]+$/),
  id: idSchema,
  server: z.string().nullable(),
  /** Where the file was last seen. */
  file: z.string().nullable(),
  /** Shared from this project. */
  owned: z.boolean(),
  /** The newest version whose changes were accepted or discarded. 0: none yet. */
  accepted: z.int().min(0),
  expiresAt: z.string().nullable(),
  revoked: z.boolean(),
  /** Why the last check failed. */
  problem: z.object({ reason: z.string(), message: z.string() }).nullable(),
  versions: z.array(versionSchema).min(1),
});
export type Copy = z.infer<typeof copySchema>;

const folderOf = ({ vault }: HasVault): string => join(vault, 'links');
const pathOf = (project: Project, name: string): string => join(folderOf(project), `${name}.json`);

function locked<Result>(project: Project, work: () => Result): Promise<Result> {
  adopt(project);
  return withLock(join(project.vault, 'locks', 'links'), work);
}

/** Newest first. */
export function listCopies(project: HasVault): Copy[] {
  const began = ({ versions }: Copy): string => versions[0]?.createdAt ?? '';
  return listFolder(folderOf(project))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => readJson(join(folderOf(project), file), copySchema) ?? [])
    .sort((a, b) => began(b).localeCompare(began(a)));
}

/** Whether any of the user's projects may list the link. A list that cannot be read counts as one that does. */
export function isListedAnywhere(id: string): boolean {
  try {
    return knownProjects().some((project) => listCopies(project).some((copy) => copy.id === id && copy.server));
  } catch (error) {
    if (error instanceof Refusal || diskRefusal(error)) return true;
    throw error;
  }
}

/** By name, or by a start of one that is unique. */
export function findCopy(project: Project, name: string): Copy | undefined {
  const copies = listCopies(project).filter((copy) => name.length >= 4 && copy.name.startsWith(name));
  const exact = copies.find((copy) => copy.name === name);
  if (exact || copies.length < 2) return exact ?? copies[0];
  throw new Refusal('ambiguous_link', `Give the whole id: ${copies.map((copy) => copy.name).join(' or ')}.`);
}

export function reviseCopy(project: Project, name: string, revise: (copy: Copy) => Partial<Copy>): Promise<void> {
  return locked(project, () => {
    const copy = readJson(pathOf(project, name), copySchema);
    if (copy) writeJson(pathOf(project, name), { ...copy, ...revise(copy) });
  });
}

export const removeCopy = (project: Project, name: string): Promise<void> =>
  locked(project, () => rmSync(pathOf(project, name), { force: true }));

function sharedLength({ versions }: Copy, others: Version[]): number {
  const parting = versions.findIndex(({ seal }, at) => seal !== others[at]?.seal);
  return parting < 0 ? versions.length : parting;
}

/** Files verified versions under the copy whose history they continue, or as a new copy. */
export function keepCopy(project: Project, id: string, versions: Version[], facts: Partial<Copy>): Promise<Copy> {
  return locked(project, () => {
    const kin = listCopies(project).filter((copy) => copy.id === id);
    if (kin.some((copy) => !sharedLength(copy, versions))) throw rewritten(1);
    const same = kin.find((copy) => sharedLength(copy, versions) === Math.min(copy.versions.length, versions.length));
    // A server may rightly lack what came back by file. Its own rollbacks are caught when it is read.
    const ahead = same && same.versions.length > versions.length ? same.versions : null;
    if (ahead && !facts.server) throw rolledBack(ahead.length, versions.length);
    const copy: Copy = {
      name: kin.length ? `${id}.${kin.length + 1}-${versions.at(-1)?.seal.slice(0, 4)}` : id,
      id,
      server: null,
      file: null,
      owned: kin.some(({ owned }) => owned),
      accepted: Math.max(0, ...kin.map((other) => Math.min(other.accepted, sharedLength(other, versions)))),
      expiresAt: null,
      revoked: false,
      ...same,
      ...facts,
      problem: null,
      versions: ahead ?? versions,
    };
    writeJson(pathOf(project, copy.name), copy);
    return copy;
  });
}
