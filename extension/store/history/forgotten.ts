// What remains of a forgotten session: hashes by which it is recognised, so that it is not imported again.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { outlineSchema } from '../../core/history/outline.js';
import { listFolder, readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { forgottenFolder, type HasVault } from './layout.js';

const tombstoneSchema = outlineSchema.extend({
  landmarks: z.string(),
  /** It was forgotten for its age, so it comes back if the chat goes on. */
  expired: z.boolean(),
});
export type Tombstone = z.infer<typeof tombstoneSchema>;

const tombstonePath = (project: HasVault, id: string): string => join(forgottenFolder(project), `${id}.json`);
/** Lists the sessions that are being forgotten. */
export const pendingPath = ({ vault }: HasVault): string => join(vault, 'forgetting.json');
/** A tombstone never changes once written. */
const alreadyRead = new Map<string, Tombstone | null>();

export function isForgotten(project: HasVault, id: string): boolean {
  return /^\w+$/.test(id) && existsSync(tombstonePath(project, id));
}

export function forgottenIds(project: HasVault): string[] {
  return listFolder(forgottenFolder(project)).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
}

export function listTombstones(project: HasVault): Tombstone[] {
  return forgottenIds(project).flatMap((id) => {
    const path = tombstonePath(project, id);
    if (!alreadyRead.has(path)) alreadyRead.set(path, readJson(path, tombstoneSchema));
    return alreadyRead.get(path) ?? [];
  });
}

export function writeTombstone(project: HasVault, id: string, tombstone: Tombstone): void {
  const marks = tombstone.marks.map(({ role, timestamp, key, parts }) => ({ role, timestamp, key, parts }));
  writeJson(tombstonePath(project, id), { ...tombstone, marks });
}
