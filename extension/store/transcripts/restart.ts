import { createHash } from 'node:crypto';
import * as z from 'zod';
import { bookmarkSchema, type Bookmark } from '../../core/transcript/logs/bookmark.js';
import { openSource, type Source } from './source.js';

/** Raise it when a reader changes what it keeps in a bookmark. An older point then leads to a whole reading. */
const VERSION = 1;
const SAMPLE_BYTES = 4096;

/** Where the next reading of a growing log can start, in this process or another. */
export const restartPointSchema = z.object({
  version: z.number(),
  bookmark: bookmarkSchema,
  /** Byte after the last whole record that was read. */
  end: z.number(),
  fingerprint: z.string(),
});

export type RestartPoint = z.infer<typeof restartPointSchema>;

/** Samples the start, the bookmark and the end: hashing it all would cost as much as reading it. */
function fingerprint(source: Source, bookmark: Bookmark, end: number): string {
  const hash = createHash('sha256');
  for (const start of [0, bookmark.offset, Math.max(0, end - SAMPLE_BYTES)]) {
    hash.update(source.read(start, Math.min(SAMPLE_BYTES, end - start)));
  }
  return hash.digest('base64url');
}

export function restartPoint(source: Source, bookmark: Bookmark, end: number): RestartPoint {
  return { version: VERSION, bookmark, end, fingerprint: fingerprint(source, bookmark, end) };
}

export function onlyGrew(source: Source, point: RestartPoint): boolean {
  const { version, bookmark, end } = point;
  return version === VERSION && source.size >= end && fingerprint(source, bookmark, end) === point.fingerprint;
}

/** True when the file still starts with the bytes that `point` was made from. */
export function canRestart(path: string, point: RestartPoint): boolean {
  const source = openSource(path);
  try {
    return onlyGrew(source, point);
  } finally {
    source.close();
  }
}
