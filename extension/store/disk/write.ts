import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FORMAT_VERSION } from './read.js';

export const OWNER_ONLY = 0o600;
export const DRAFT_SUFFIX = '.baton-tmp';

/** Whole, or in pieces when it may be larger than memory. */
export type Content = string | Uint8Array | Iterable<Uint8Array>;

/** Writes `content` durably beside `path` and returns the draft's path. A failure leaves nothing behind. */
export function writeDraft(path: string, content: Content, mode?: number, { sync = true } = {}): string {
  mkdirSync(dirname(path), { recursive: true });
  const unique = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
  const draft = join(dirname(path), `.${basename(path).slice(0, 60)}.${unique}${DRAFT_SUFFIX}`);
  try {
    const file = openSync(draft, 'wx', mode);
    try {
      const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
      for (const piece of pieces) writeFileSync(file, piece);
      if (sync) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    // The user knows the file by its own name, not by the draft's.
    throw error instanceof Error ? Object.assign(error, { path }) : error;
  }
}

/** Makes a rename survive a power cut. Windows cannot open a folder, and has no need to. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } catch {
    // Some network file systems refuse this; the file itself is already on disk.
  } finally {
    closeSync(folder);
  }
}

/** The new name outlasts a power cut only after `syncFolder`. */
export function placeDraft(draft: string, path: string): void {
  try {
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Replaces `path` whole or not at all. */
export function writeAtomic(path: string, content: Content, mode?: number): void {
  placeDraft(writeDraft(path, content, mode), path);
  syncFolder(dirname(path));
}

export const versionedJson = (value: object): string => `${JSON.stringify({ version: FORMAT_VERSION, ...value })}\n`;

/** Writes one of Baton's JSON files, owner-only and with the format's version. */
export function writeJson(path: string, value: object): void {
  writeAtomic(path, versionedJson(value), OWNER_ONLY);
}

/** The same for a file that can be made again. It waits for no disk, so a power cut may leave it old or damaged. */
export function writeDisposableJson(path: string, value: object): void {
  placeDraft(writeDraft(path, versionedJson(value), OWNER_ONLY, { sync: false }), path);
}
