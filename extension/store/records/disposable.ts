// For files that can be made again: their loss, or a disk that refuses them, must not fail a read.
import type * as z from 'zod';
import { diskRefusal } from '../disk/errors.js';
import { readJson } from '../disk/read.js';
import { unlessDamaged } from '../history/damage.js';

export function readDisposable<T>(path: string, schema: z.ZodType<T>): T | null {
  return unlessDamaged(() => readJson(path, schema));
}

export function unlessDiskRefuses(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!diskRefusal(error)) throw error;
  }
}
