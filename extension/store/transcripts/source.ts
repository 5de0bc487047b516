import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import type { Origin } from '../../core/transcript/reader.js';
import { Refusal } from '../../core/refusal.js';
import { diskRefusal, isMissing } from '../disk/errors.js';
import { readAt } from '../disk/read.js';

/** Bytes that may hold a transcript. */
export interface Source extends Origin {
  /** What a refusal calls it. */
  name: string;
  /** Fixed on opening: a log may grow while it is read. */
  size: number;
  read(offset: number, length: number): Buffer;
}

export function openSource(path: string): Source & { close(): void } {
  const file = openFile(path);
  const { size } = fstatSync(file);
  const read = (offset: number, length: number): Buffer =>
    readAt(file, offset, Math.max(0, Math.min(length, size - offset)));
  return { path, name: path, size, read, close: () => closeSync(file) };
}

function openFile(path: string): number {
  try {
    // Opening a pipe would wait for a writer.
    const stats = statSync(path);
    if (stats.isFile()) return openSync(path, 'r');
    const what = stats.isDirectory() ? 'a folder' : 'not an ordinary file';
    throw new Refusal('not_a_file', `${path} is ${what}. Name a transcript file.`);
  } catch (error) {
    if (isMissing(error)) throw new Refusal('not_found', `${path} does not exist. Check the path.`);
    throw diskRefusal(error) ?? error;
  }
}

export function textSource(text: string): Source {
  const bytes = Buffer.from(text);
  const read = (offset: number, length: number): Buffer => bytes.subarray(offset, offset + length);
  return { path: null, name: 'The text', size: bytes.length, read };
}

export function* chunksOf(source: Source, start: number, end: number, length: number): Generator<Buffer> {
  for (let offset = start; offset < end;) {
    const chunk = source.read(offset, Math.min(length, end - offset));
    if (!chunk.length) return;
    offset += chunk.length;
    yield chunk;
  }
}
