import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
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

export function readStart(path: string, bytes: number): Buffer | null {
  return unlessMissing(() => {
    const file = openSync(path, 'r');
    try {
      const buffer = Buffer.alloc(bytes);
      return buffer.subarray(0, readSync(file, buffer, 0, bytes, 0));
    } finally {
      closeSync(file);
    }
  });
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
