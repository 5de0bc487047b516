// The raw bytes of transcripts. A copy is a run of frames, each a length and a compressed block, so a grown file adds
// only its new bytes. The label beside it says how much of it is committed.
import { closeSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { appendAt } from '../disk/append.js';
import { listFolder, readAt, readJson, withFile } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { compress, decompress } from './compression.js';
import { damagedHistory, unlessDamaged } from './damage.js';
import { copiesFolder, type HasVault } from './layout.js';

const FRAME_BYTES = 2 * 1024 * 1024;
const LENGTH_BYTES = 4;

const copySchema = z.object({
  id: z.string().regex(/^\w+$/),
  /** The transcript's file name. */
  name: z.string(),
  modifiedMs: z.number(),
  bytes: z.number(),
  storedBytes: z.number(),
  /** Every session that has text in it. */
  sessions: z.array(z.string()),
});
export type Copy = z.infer<typeof copySchema>;

const labelPath = (project: HasVault, id: string): string => join(copiesFolder(project), `${id}.json`);
const framesPath = (project: HasVault, id: string): string => join(copiesFolder(project), `${id}.frames`);

/** Null when it is absent or has lost bytes. */
export function readCopy(project: HasVault, id: string): Copy | null {
  const copy = unlessDamaged(() => readJson(labelPath(project, id), copySchema));
  const size = statSync(framesPath(project, id), { throwIfNoEntry: false })?.size ?? -1;
  return copy && size >= copy.storedBytes ? copy : null;
}

export function listCopyIds(project: HasVault): string[] {
  return [...new Set(listFolder(copiesFolder(project)).flatMap((file) => /^\w+/.exec(file) ?? []))];
}

export function removeCopy(project: HasVault, id: string): void {
  for (const path of [labelPath(project, id), framesPath(project, id)]) rmSync(path, { force: true });
}

export function* copyBytes(project: HasVault, copy: Copy): Generator<Buffer> {
  const path = framesPath(project, copy.id);
  const file = openSync(path, 'r');
  try {
    for (let position = 0; position < copy.storedBytes;) {
      const header = readAt(file, position, LENGTH_BYTES);
      const length = header.length === LENGTH_BYTES ? header.readUInt32BE() : Infinity;
      if (length > copy.storedBytes - position) throw damagedHistory(path);
      yield decompress(readAt(file, position + LENGTH_BYTES, length), path);
      position += LENGTH_BYTES + length;
    }
  } finally {
    closeSync(file);
  }
}

/** Whether the file at `path` begins with every byte of the copy. */
export function fileExtends(project: HasVault, copy: Copy, path: string): boolean {
  const compare = (file: number): boolean => {
    let position = 0;
    for (const block of copyBytes(project, copy)) {
      if (!block.equals(readAt(file, position, block.length))) return false;
      position += block.length;
    }
    return true;
  };
  return unlessDamaged(() => withFile(path, compare)) ?? false;
}

/** Adds the bytes of `path` that lie between the copy's end and `size`. */
export function extendCopy(project: HasVault, copy: Copy, path: string, size: number): Copy {
  let { bytes } = copy;
  function* frames(file: number): Generator<Buffer> {
    while (bytes < size) {
      const block = readAt(file, bytes, Math.min(FRAME_BYTES, size - bytes));
      if (!block.length) return;
      const packed = compress(block);
      const header = Buffer.alloc(LENGTH_BYTES);
      header.writeUInt32BE(packed.length);
      yield Buffer.concat([header, packed]);
      bytes += block.length;
    }
  }
  const storedBytes = withFile(path, (file) => appendAt(framesPath(project, copy.id), copy.storedBytes, frames(file)));
  const extended = { ...copy, bytes, storedBytes };
  writeJson(labelPath(project, copy.id), extended);
  return extended;
}
