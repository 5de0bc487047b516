// What each edited file held before `connect`, so that `--remove` restores it byte for byte if nobody has touched it.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { dataFolder } from '../../store/data-folder.js';
import { readJson } from '../../store/disk/read.js';
import { writeJson } from '../../store/disk/write.js';
import type { FileChange } from './plan.js';

const noteSchema = z.object({ original: z.string().nullable(), writtenHash: z.string() });

const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
const notePath = (file: string): string => join(dataFolder(), 'originals', `${hash(file).slice(0, 24)}.json`);

/** The text from before Baton's edit, if the file is still as Baton left it. */
export function originalOf({ file, before }: FileChange): string | null {
  const note = readJson(notePath(file), noteSchema);
  return note && before !== null && note.writtenHash === hash(before) ? note.original : null;
}

export function keepOriginal(change: FileChange): void {
  if (change.after === null) return;
  // After an earlier connect the present text already holds Baton's entries, and is no original.
  const original =
    readJson(notePath(change.file), noteSchema) || /baton/i.test(change.before ?? '')
      ? originalOf(change)
      : change.before;
  writeJson(notePath(change.file), { original, writtenHash: hash(change.after) });
}

export function dropOriginal(file: string): void {
  rmSync(notePath(file), { force: true });
}
