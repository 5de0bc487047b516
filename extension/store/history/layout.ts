import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { withLock } from '../disk/lock.js';
import type { Project } from '../project/project.js';

/** Enough of a project to read its history, so that other projects' vaults can be read too. */
export type HasVault = Pick<Project, 'vault'>;

export const catalogPath = ({ vault }: HasVault): string => join(vault, 'catalog.jsonl');
export const latestPath = ({ vault }: HasVault): string => join(vault, 'latest.json');
export const sessionsFolder = ({ vault }: HasVault): string => join(vault, 'sessions');
export const sessionFolder = (project: HasVault, id: string): string => join(sessionsFolder(project), id);
export const copiesFolder = ({ vault }: HasVault): string => join(vault, 'copies');
export const sourcesFolder = ({ vault }: HasVault): string => join(vault, 'sources');
export const forgottenFolder = ({ vault }: HasVault): string => join(vault, 'forgotten');
export const pastedFolder = ({ vault }: HasVault): string => join(vault, 'pasted');

/** Every change to sessions, copies and the catalog happens under this lock. Readers need none. */
export function withHistoryLock<T>({ vault }: HasVault, work: () => T | Promise<T>): Promise<T> {
  return withLock(join(vault, 'history.lock'), work);
}

export function digest(content: string | Uint8Array, length = 16): string {
  return createHash('sha256').update(content).digest('hex').slice(0, length);
}
