// Replaces several files as one. All are drafted first, so a full disk or a read-only folder changes none of them.
// The renames are then noted in a journal, so that the next run finishes them if this one is killed part way.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { readJson } from './read.js';
import { syncFolder, writeDraft, writeJson, type Content } from './write.js';

export interface FileToWrite {
  path: string;
  /** A function is called once the files before it are drafted. */
  content: Content | (() => Content);
  mode?: number;
}

const journalSchema = z.object({ moves: z.array(z.object({ draft: z.string(), path: z.string() })) });

/** The caller holds a lock that covers `journal`. */
export function writeTogether(files: FileToWrite[], journal: string): void {
  const moves: { draft: string; path: string }[] = [];
  try {
    for (const { path, content, mode } of files) {
      moves.push({ draft: writeDraft(path, typeof content === 'function' ? content() : content, mode), path });
    }
    writeJson(journal, { moves });
  } catch (error) {
    for (const { draft } of moves) rmSync(draft, { force: true });
    throw error;
  }
  finishWriting(journal);
}

export function finishWriting(journal: string): void {
  const moves = readJson(journal, journalSchema)?.moves.filter(({ draft }) => existsSync(draft));
  if (!moves) return;
  for (const { draft, path } of moves) renameSync(draft, path);
  for (const folder of new Set(moves.map(({ path }) => dirname(path)))) syncFolder(folder);
  rmSync(journal, { force: true });
}
