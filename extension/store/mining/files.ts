// Mining's files in the vault. The verdicts are a person's work; the digest and the caches can be made again.
import { join } from 'node:path';
import * as z from 'zod';
import { datedItemSchema, type DatedItem } from '../../core/mining/carry.js';
import { verdictSchema, type Verdict } from '../../core/mining/verdicts.js';
import { withLock } from '../disk/lock.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { unlessDamaged } from '../history/damage.js';
import type { HasVault } from '../history/layout.js';

export const SESSION_CACHE = 'mined';
export const itemsSchema = z.array(datedItemSchema);

const digestSchema = z.object({ items: itemsSchema });
const verdictsSchema = z.object({ verdicts: z.array(verdictSchema) });
const at = ({ vault }: HasVault, name: string): string => join(vault, 'mining', name);

export function withMiningLock<T>(project: HasVault, work: () => T | Promise<T>): Promise<T> {
  return withLock(at(project, 'lock'), work);
}

/** Null when it is absent or damaged. */
export function readDigest(project: HasVault): DatedItem[] | null {
  return unlessDamaged(() => readJson(at(project, 'digest.json'), digestSchema))?.items ?? null;
}

export function writeDigest(project: HasVault, items: DatedItem[]): void {
  writeJson(at(project, 'digest.json'), { items });
}

export function readVerdicts(project: HasVault): Verdict[] {
  return readJson(at(project, 'verdicts.json'), verdictsSchema)?.verdicts ?? [];
}

export function writeVerdicts(project: HasVault, verdicts: Verdict[]): void {
  writeJson(at(project, 'verdicts.json'), { verdicts });
}
