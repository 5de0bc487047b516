import { closeSync, fsyncSync, mkdirSync, openSync, readSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OWNER_ONLY } from '../disk/write.js';

/** Shorter than `length` where the file ends first. */
export function readAt(file: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const read = readSync(file, buffer, filled, length - filled, position + filled);
    if (!read) break;
    filled += read;
  }
  return buffer.subarray(0, filled);
}

export function withFile<T>(path: string, work: (file: number) => T): T {
  const file = openSync(path, 'r');
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

/** Writes durably after the first `length` bytes, over whatever a killed writer left there. Returns the new length. */
export function appendAt(path: string, length: number, pieces: Iterable<Uint8Array>, { sync = true } = {}): number {
  mkdirSync(dirname(path), { recursive: true });
  // Windows cannot shorten a file that is open for appending.
  const cut = (): void => truncateSync(path, length);
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? length) !== length) cut();
  const file = openSync(path, 'a', OWNER_ONLY);
  try {
    let end = length;
    for (const piece of pieces) {
      writeFileSync(file, piece);
      end += piece.length;
    }
    if (sync) fsyncSync(file);
    return end;
  } catch (error) {
    cut();
    throw error instanceof Error ? Object.assign(error, { path }) : error;
  } finally {
    closeSync(file);
  }
}
