import { copyBytes, readCopy } from './copies.js';
import type { HasVault } from './layout.js';
import { readManifest } from './manifest.js';

export interface RawTranscript {
  /** The file's name when it was imported. */
  name: string;
  bytes: number;
  pieces(): Iterable<Uint8Array>;
}

/** A session's original bytes. Null when its file also held a chat that was forgotten or not chosen. */
export function rawTranscript(project: HasVault, id: string): RawTranscript | null {
  const copies = readManifest(project, id)?.copies.flatMap((copyId) => readCopy(project, copyId) ?? []);
  const copy = copies?.at(-1);
  return copy ? { name: copy.name, bytes: copy.bytes, pieces: () => copyBytes(project, copy) } : null;
}
