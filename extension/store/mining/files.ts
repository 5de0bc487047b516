// Mining's files in the vault. The verdicts are a person's work; the digest and the caches can be made again.
import { join } from 'node:path';
import * as z from 'zod';
import { datedItemSchema, type DatedItem } from '../../core/mining/carry.js';
import { verdictSchema, type Verdict } from '../../core/mining/verdicts.js';
import { VERSION } from '../../version.js';
import { withLock } from '../disk/lock.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { unlessDamaged } from '../history/damage.js';
import type { HasVault } from '../history/layout.js';
import { readSessionCache, writeSessionCache } from '../history/session-cache.js';

type Revised = { id: string; revision: string };

/** Raise it with any change to what the miner finds. A new release mines again in any case. */
const MINER = 7;

/** What a cache of mined items was made from: the turns, and the miner that read them. */
export const asMined = ({ id, revision }: Revised): Revised => ({ id, revision: `${revision} ${VERSION} ${MINER}` });

const SESSION_CACHE = 'mined';
const itemsSchema = z.array(datedItemSchema);

export const cachedItems = (project: HasVault, session: Revised): DatedItem[] | null =>
  readSessionCache(project, asMined(session), SESSION_CACHE, itemsSchema);
export const cacheItems = (project: HasVault, session: Revised, items: DatedItem[]): void =>
  writeSessionCache(project, asMined(session), SESSION_CACHE, items);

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
