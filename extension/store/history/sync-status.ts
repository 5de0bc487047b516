import { join } from 'node:path';
import * as z from 'zod';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { unlessDamaged } from './damage.js';
import type { Skipped } from './find-files.js';
import type { HasVault } from './layout.js';

const MOST_SKIPPED = 50;

const statusSchema = z.object({
  /** When an import last ran to its end. */
  syncedAt: z.string().nullable(),
  skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
});
export type SyncStatus = z.infer<typeof statusSchema>;

const statusPath = ({ vault }: HasVault): string => join(vault, 'sync.json');

export function readSyncStatus(project: HasVault): SyncStatus {
  return unlessDamaged(() => readJson(statusPath(project), statusSchema)) ?? { syncedAt: null, skipped: [] };
}

/** A file stays listed as skipped until it is tried again. */
export function noteSync(project: HasVault, tried: ReadonlySet<string>, skipped: Skipped[]): void {
  const earlier = readSyncStatus(project).skipped.filter(({ path }) => !tried.has(path));
  const status = { syncedAt: new Date().toISOString(), skipped: [...skipped, ...earlier].slice(0, MOST_SKIPPED) };
  writeJson(statusPath(project), status satisfies SyncStatus);
}
