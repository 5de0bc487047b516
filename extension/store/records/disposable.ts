// For files that can be made again: their loss, or a disk that refuses them, must not fail a read.
import type * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { diskRefusal } from '../disk/errors.js';
import { readJson } from '../disk/read.js';

export function readDisposable<T>(path: string, schema: z.ZodType<T>): T | null {
  try {
    return readJson(path, schema);
  } catch (error) {
    if (error instanceof Refusal && error.reason === 'damaged_file') return null;
    throw error;
  }
}

export function unlessDiskRefuses(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!diskRefusal(error)) throw error;
  }
}
