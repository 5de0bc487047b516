// What is derived from one session is kept in that session's folder, so that forgetting it removes that too.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { SessionSummary } from '../../core/history/summary.js';
import { diskRefusal } from '../disk/errors.js';
import { readJson } from '../disk/read.js';
import { writeDisposableJson } from '../disk/write.js';
import { unlessDamaged } from './damage.js';
import { sessionFolder, type HasVault } from './layout.js';
import { manifestPath } from './manifest.js';

type Revised = Pick<SessionSummary, 'id' | 'revision'>;

const envelopeSchema = z.object({ revision: z.string(), value: z.unknown() });

export const cacheFolder = (project: HasVault, id: string): string => join(sessionFolder(project, id), 'cache');
const cachePath = (project: HasVault, id: string, name: string): string =>
  join(cacheFolder(project, id), `${name}.json`);

/** Null when absent, damaged, or made from another revision. */
export function readSessionCache<T>(project: HasVault, session: Revised, name: string, schema: z.ZodType<T>): T | null {
  const cached = unlessDamaged(() => readJson(cachePath(project, session.id, name), envelopeSchema));
  return cached?.revision === session.revision ? (schema.safeParse(cached.value).data ?? null) : null;
}

/** A cache that the disk will not take is done without. */
export function writeSessionCache(project: HasVault, { id, revision }: Revised, name: string, value: unknown): void {
  if (!existsSync(manifestPath(project, id))) return;
  try {
    writeDisposableJson(cachePath(project, id, name), { revision, value });
  } catch (error) {
    if (!diskRefusal(error)) throw error;
  }
  // The session may have been forgotten meanwhile.
  if (!existsSync(manifestPath(project, id))) rmSync(cacheFolder(project, id), { recursive: true, force: true });
}

export function cachedForSession<T>(
  project: HasVault,
  session: Revised,
  name: string,
  schema: z.ZodType<T>,
  compute: () => T,
): T {
  const cached = readSessionCache(project, session, name, schema);
  if (cached !== null) return cached;
  const value = compute();
  writeSessionCache(project, session, name, value);
  return value;
}
