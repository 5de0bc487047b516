import { basename } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Refusal } from '../../core/refusal.js';
import { diskRefusal } from '../disk/errors.js';
import { isAdopted, isWithin, type Project } from '../project/project.js';
import { Derivation } from './derive.js';
import type { FoundFile, Skipped } from './find-files.js';
import { ingestFile, type IngestedSession } from './ingest.js';
import { refreshLatest } from './latest.js';
import type { StoreOptions } from './store-file.js';
import { noteSync } from './sync-status.js';

export interface ImportOptions extends Pick<StoreOptions, 'choose'> {
  signal: AbortSignal;
  progress?(progress: { message: string; done: number; total: number }): void;
  /** The caller finishes it, when it suits. */
  derivation?: Derivation;
}

export interface Imported {
  /** Once for each file that holds the session. */
  sessions: IngestedSession[];
  skipped: (Skipped & { refusal: Refusal })[];
  problems: { path: string; problem: string }[];
  forgotten: number;
}

/** These lie with the vault and not with one file, so every other file would meet them too. */
const FATAL = new Set(['disk_full', 'newer_format', 'busy']);
const LOG = /\.(?:jsonl|zst)$/;

/** Oldest first, so that a fork finds the session it came from. A bad file is noted and the rest go on. */
export async function importFiles(project: Project, files: FoundFile[], options: ImportOptions): Promise<Imported> {
  const { signal, choose, derivation = new Derivation(project) } = options;
  const imported: Imported = { sessions: [], skipped: [], problems: [], forgotten: 0 };
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  for (const { path, bytes } of files.toSorted((a, b) => a.modifiedMs - b.modifiedMs)) {
    await breathe();
    signal.throwIfAborted();
    const progress = (read: number): void => options.progress?.({ message: basename(path), done: done + read, total });
    progress(0);
    try {
      const ingested = await ingestFile(project, path, {
        signal,
        progress,
        derive: derivation,
        ...(choose && { choose }),
      });
      for (const session of ingested.sessions) imported.sessions.push(session);
      imported.problems.push(...ingested.problems.map((problem) => ({ path, problem })));
      imported.forgotten += ingested.forgotten;
    } catch (error) {
      signal.throwIfAborted();
      const refusal = faultOfFile(project, path, error);
      imported.skipped.push({ path, reason: refusal.message, refusal });
    }
    done += bytes;
  }
  await refreshLatest(project);
  if (!options.derivation) await derivation.finish();
  await derivation.catchUp(signal);
  // A folder's other files and a chat that has not begun are not faults for `doctor` to report.
  const skipped = imported.skipped
    .filter(
      ({ path, refusal }) =>
        refusal.reason !== 'empty_transcript' && (refusal.reason !== 'not_a_transcript' || LOG.test(path)),
    )
    .map(({ path, reason }) => ({ path, reason }));
  if (isAdopted(project)) noteSync(project, new Set(files.map(({ path }) => path)), skipped);
  return imported;
}

/** Throws on any error that is not this file's fault. */
function faultOfFile(project: Project, path: string, error: unknown): Refusal {
  const fromDisk = diskRefusal(error);
  const at = error instanceof Error && 'path' in error ? String(error.path) : path;
  if (fromDisk && at !== path && (isWithin(project.vault, at) || isWithin(project.root, at))) throw fromDisk;
  const refusal = error instanceof Refusal ? error : fromDisk;
  if (refusal && FATAL.has(refusal.reason)) throw refusal;
  return refusal ?? new Refusal('unreadable', `${path} could not be read (${String(error)}). Export the chat again.`);
}
