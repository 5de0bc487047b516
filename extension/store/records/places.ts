import { createHash } from 'node:crypto';
import { join, posix } from 'node:path';
import { headline, type RecordContent } from '../../core/records/record.js';
import type { Project } from '../project/project.js';

/** Lies among a checkout's records, hidden from git. `git clean` takes it too; deleting a record by hand does not. */
export const MARKER = '.baton-checkout';

export const shortHash = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

export interface VaultPlaces {
  /** The current copy of every record, from all worktrees. */
  backup: string;
  /** Records whose file was deleted by hand. */
  deleted: string;
  /** Copies that lost to a newer edit made in another worktree. */
  replaced: string;
  caches: string;
  cache: string;
  /** Which version of each file this checkout last agreed on with the backup. */
  agreed: string;
  lock: string;
}

export function vaultPlaces({ vault, root, layout }: Project): VaultPlaces {
  const at = (...parts: string[]): string => join(vault, 'records', ...parts);
  const checkout = `${shortHash(join(root, layout.records))}.json`;
  return {
    backup: at('current'),
    deleted: at('deleted'),
    replaced: at('replaced'),
    caches: at('cache'),
    cache: at('cache', checkout),
    agreed: at('checkouts', checkout),
    lock: join(vault, 'locks', 'records'),
  };
}

export const recordPath = ({ layout }: Project, name: string): string => posix.join(layout.records, name);

export function fileNameFor(content: RecordContent, id: string): string {
  // File names are noted in several places, and a forgotten session's words must be left in none.
  if (content.kind === 'checkpoint' && content.automatic) return `checkpoint-automatic-${id}.md`;
  const words =
    headline(content)
      .slice(0, 200)
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]{1,16}/g) ?? [];
  return `${[content.kind, ...words.slice(0, 5), id].join('-')}.md`;
}

/** A file that a person named has its whole name as its id. */
export function idOf(name: string): string {
  return /-([0-9a-f]{8})\.md$/.exec(name)?.[1] ?? name.replace(/\.md$/, '');
}

export const automaticId = (session: string): string => shortHash(`automatic ${session}`).slice(0, 8);
