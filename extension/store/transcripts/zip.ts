// fflate lists a zip only from memory or by reading through it, and an export can hold gigabytes of pictures.
// The directory at a zip's end leads straight to the conversations.
import { MEGABYTE } from './limits.js';
import type { Source } from './source.js';

export interface ZipEntry {
  name: string;
  deflated: boolean;
  start: number;
  end: number;
}

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
/** In place of a size or an offset: the true one is in the entry's ZIP64 field. */
const WIDE = 0xffffffff;
const MAX_TAIL_BYTES = 65_535 + 22 + 20;
const MAX_DIRECTORY_BYTES = 64 * MEGABYTE;

/** Throws when the zip is damaged. */
export function zipEntries(source: Source, wanted: RegExp): ZipEntry[] {
  const directory = readDirectory(source);
  const entries: ZipEntry[] = [];
  for (let at = 0; at + 46 <= directory.length && directory.readUInt32LE(at) === ENTRY;) {
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const name = directory.toString('utf8', at + 46, nameEnd);
    if (wanted.test(name)) {
      const wide = wideValues(directory.subarray(nameEnd, extraEnd));
      const [, packed = 0, header = 0] = [24, 20, 42]
        .map((field) => directory.readUInt32LE(at + field))
        .map((value) => (value === WIDE ? wide.shift() : value));
      const local = source.read(header, 30);
      const start = header + 30 + local.readUInt16LE(26) + local.readUInt16LE(28);
      entries.push({ name, deflated: directory.readUInt16LE(at + 10) !== 0, start, end: start + packed });
    }
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

function readDirectory(source: Source): Buffer {
  const tail = source.read(Math.max(0, source.size - MAX_TAIL_BYTES), MAX_TAIL_BYTES);
  const end = tail.lastIndexOf(END_RECORD);
  if (end < 0) throw new Error('its end is missing');
  const isWide = end >= 20 && tail.readUInt32LE(end - 20) === ZIP64_LOCATOR;
  const offset = isWide
    ? Number(source.read(Number(tail.readBigUInt64LE(end - 12)), 56).readBigUInt64LE(48))
    : tail.readUInt32LE(end + 16);
  return source.read(offset, MAX_DIRECTORY_BYTES);
}

function wideValues(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const length = Math.floor(extra.readUInt16LE(at + 2) / 8);
    return Array.from({ length }, (_, index) => Number(extra.readBigUInt64LE(at + 4 + index * 8)));
  }
  return [];
}
