// Glances at files in hosts' stores. Nothing here throws: an unreadable file is simply not this project's.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Decompress } from 'fzstd';
import * as z from 'zod';
import { readPart } from '../../store/disk/read.js';

export function entriesOf(folder: string, kind: 'file' | 'folder'): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((e) => (kind === 'file' ? e.isFile() : e.isDirectory())).map((e) => join(folder, e.name));
  } catch {
    return [];
  }
}

/** Files whose path matches `name`, down to `depth` folders below `folder`. */
export function filesUnder(folder: string, name: RegExp, depth = 0): string[] {
  const deeper = depth ? entriesOf(folder, 'folder').flatMap((inner) => filesUnder(inner, name, depth - 1)) : [];
  return [...entriesOf(folder, 'file').filter((path) => name.test(path)), ...deeper];
}

function readBytes(path: string, length: number, from: 'start' | 'end'): Buffer {
  try {
    return readPart(path, length, from) ?? Buffer.alloc(0);
  } catch {
    return Buffer.alloc(0);
  }
}

export function headOf(path: string, bytes: number): string {
  if (!path.endsWith('.zst')) return readBytes(path, bytes, 'start').toString();
  const packed = readBytes(path, bytes + 2 ** 17, 'start');
  let head = '';
  try {
    const stream = new Decompress((piece) => (head += Buffer.from(piece).toString()));
    for (let at = 0; at < packed.length && head.length < bytes; at += 1024) stream.push(packed.subarray(at, at + 1024));
  } catch {
    // What was unpacked before the damage may still name the project.
  }
  return head;
}

export const tailOf = (path: string, bytes: number): string => readBytes(path, bytes, 'end').toString();

export function peekJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  return parseJson(headOf(path, 2 ** 22), schema);
}

export function parseJson<T>(text: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text.replace(/^\uFEFF/, ''))).data;
  } catch {
    return undefined;
  }
}

const text = z.string();

/** The values of the named keys in JSON text that may be cut off. Keys quoted inside a string do not count. */
export function stringValues(json: string, keys: string[]): string[] {
  const pattern = new RegExp(`[{,]\\s{0,9}"(?:${keys.join('|')})": ?("(?:[^"\\\\\\n]|\\\\.){1,4096}")`, 'g');
  return [...json.matchAll(pattern)].flatMap((match) => {
    const value = parseJson(match[1] ?? '', text);
    // Antigravity's short log encodes each argument twice.
    return (value?.startsWith('"') ? parseJson(value, text) : value) ?? [];
  });
}

/** The first working directory that a log states. It is nearly always in the first lines. */
export function statedCwd(path: string): string | undefined {
  for (const bytes of [2 ** 13, 2 ** 18, 2 ** 24]) {
    const head = headOf(path, bytes);
    const [cwd] = stringValues(head, ['cwd']);
    if (cwd || Buffer.byteLength(head) < bytes) return cwd;
  }
  return undefined;
}
