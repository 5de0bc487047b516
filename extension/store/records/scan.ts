// Reads folders of record files. What was parsed is cached, so that an unchanged file costs one `lstat`.
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import * as z from 'zod';
import { parseRecord, type ParsedRecord } from '../../core/records/markdown.js';
import { redact } from '../../core/text/redact.js';
import { VERSION } from '../../version.js';
import { diskRefusal, isMissing } from '../disk/errors.js';
import { listFolder } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { readDisposable } from './disposable.js';
import { shortHash } from './places.js';

const LARGEST_FILE = 2 ** 20;

export interface RecordFile {
  path: string;
  /** Of its redacted text. */
  hash: string;
  modifiedMs: number;
  parsed: ParsedRecord;
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
// Checking each cached record again would cost as much as parsing it.
const cacheSchema = z.object({
  baton: z.literal(VERSION),
  hashes: z.custom<Record<string, string>>(isObject),
  parsed: z.custom<Record<string, ParsedRecord>>(isObject),
});
type Cache = z.infer<typeof cacheSchema>;
const emptyCache = (): Cache => ({ baton: VERSION, hashes: {}, parsed: {} });

const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Empty for a file that has gone. Throws a TypeError for one in a legacy encoding, whose letters a guess would spoil. */
export function readRedacted(path: string): string {
  try {
    const bytes = readFileSync(path);
    return redact(new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes));
  } catch (error) {
    if (isMissing(error)) return '';
    throw error;
  }
}

export class RecordScanner {
  private readonly earlier: Cache;
  private readonly used = emptyCache();
  private missed = false;

  constructor(private readonly cachePath: string) {
    this.earlier = readDisposable(cachePath, cacheSchema) ?? emptyCache();
  }

  /** By file name. */
  scan(folder: string): Map<string, RecordFile> {
    const files = new Map<string, RecordFile>();
    for (const name of listFolder(folder)) {
      if (!name.endsWith('.md') || name.startsWith('.') || name === 'README.md') continue;
      const path = `${folder}/${name}`;
      const stat = lstatSync(path, { throwIfNoEntry: false });
      if (stat) files.set(name, { path, modifiedMs: stat.mtimeMs, ...this.read(path, stat) });
    }
    return files;
  }

  saveCache(): void {
    if (this.missed) writeJson(this.cachePath, this.used);
  }

  private read(path: string, stat: Stats): Pick<RecordFile, 'hash' | 'parsed'> {
    const unread = (problem: string): Pick<RecordFile, 'hash' | 'parsed'> => ({ hash: '', parsed: { problem } });
    if (!stat.isFile()) return unread('It is a link or a folder, which Baton does not follow. Put a file there.');
    if (stat.size > LARGEST_FILE) return unread('It is larger than 1 MB. Shorten it.');
    const stamp = `${stat.ino}:${stat.size}:${stat.ctimeMs}:${path.slice(-11)}`;
    let hash = this.earlier.hashes[stamp] ?? '';
    let parsed = this.earlier.parsed[hash];
    if (!parsed) {
      try {
        const text = readRedacted(path);
        hash = shortHash(text);
        parsed = this.used.parsed[hash] ?? this.earlier.parsed[hash] ?? parseRecord(text);
        this.missed = true;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
          return unread('It is not in UTF-8. Save it with that encoding.');
        if (!diskRefusal(error)) throw error;
        return unread('It cannot be read. Check its permissions.');
      }
    }
    this.used.hashes[stamp] = hash;
    this.used.parsed[hash] = parsed;
    return { hash, parsed };
  }
}
