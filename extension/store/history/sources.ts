// How far each transcript file has been read. A record is named by a hash of the path, which can hold a chat's title.
import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { listFolder, readJson } from '../disk/read.js';
import { writeDisposableJson } from '../disk/write.js';
import { restartPointSchema } from '../transcripts/restart.js';
import { unlessDamaged } from './damage.js';
import type { FoundFile } from './find-files.js';
import { digest, sourcesFolder, type HasVault } from './layout.js';

const sourceSchema = z.object({
  bytes: z.number(),
  modifiedMs: z.number(),
  sessions: z.array(
    z.object({
      id: z.string(),
      /** The chat's position in the file. */
      chat: z.number(),
      /** The session's revision, when it held exactly this file's turns. Until it changes, the file's word is final. */
      mirrored: z.string().nullable(),
    }),
  ),
  forgotten: z.number(),
  copy: z.string().nullable(),
  restart: restartPointSchema.nullable(),
  problems: z.array(z.string()),
});
export type Source = z.infer<typeof sourceSchema>;

const sourcePath = (project: HasVault, path: string): string => join(sourcesFolder(project), `${digest(path)}.json`);

export function readSource(project: HasVault, path: string): Source | null {
  return unlessDamaged(() => readJson(sourcePath(project, path), sourceSchema));
}

export function isRead(project: HasVault, { path, bytes, modifiedMs }: FoundFile): boolean {
  const source = readSource(project, realpathSync(path));
  return source?.bytes === bytes && source.modifiedMs === modifiedMs;
}

export function writeSource(project: HasVault, path: string, source: Source): void {
  writeDisposableJson(sourcePath(project, path), source);
}

/** The files that held these sessions will be read whole the next time. */
export function removeSourcesOf(project: HasVault, ids: ReadonlySet<string>): void {
  for (const name of listFolder(sourcesFolder(project))) {
    const path = join(sourcesFolder(project), name);
    const source = unlessDamaged(() => readJson(path, sourceSchema));
    if (!source || source.sessions.some(({ id }) => ids.has(id))) rmSync(path, { force: true });
  }
}
