import { closeSync, fsyncSync, mkdirSync, openSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OWNER_ONLY } from './write.js';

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
