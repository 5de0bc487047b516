import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { isMissing } from './errors.js';

function unlessMissing<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}

export function readText(path: string): string | null {
  return unlessMissing(() => readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
}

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

/** Up to `length` bytes from one end of a file. Null when it is absent. */
export function readPart(path: string, length: number, from: 'start' | 'end' = 'start'): Buffer | null {
  return unlessMissing(() =>
    withFile(path, (file) => {
      const { size } = fstatSync(file);
      const wanted = Math.min(length, size);
      return readAt(file, from === 'end' ? size - wanted : 0, wanted);
    }),
  );
}

export function listFolder(path: string): string[] {
  return unlessMissing(() => readdirSync(path)) ?? [];
}

/** The version of each of Baton's JSON files. Raise it only together with a migration. */
export const FORMAT_VERSION = 1;
const versioned = z.object({ version: z.number() });

export function refuseNewer(path: string, version: number, known = FORMAT_VERSION): void {
  if (version <= known) return;
  throw new Refusal('newer_format', `${path} was written by a newer Baton and was left untouched. Update Baton.`);
}

/** Reads one of Baton's JSON files. Null when it is absent; refused when it is damaged or from a newer Baton. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | null {
  const text = readText(path);
  if (text === null) return null;
  const damaged = (cause: string): Refusal =>
    new Refusal('damaged_file', `${path} cannot be read (${cause}). Correct it, or move it away.`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw damaged('it is not valid JSON');
  }
  refuseNewer(path, versioned.safeParse(value).data?.version ?? FORMAT_VERSION);
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
}
