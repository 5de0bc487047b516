// Which sessions edited which files, in one small file, so that a question about a file opens no other session.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import type { SessionSummary } from '../../core/history/summary.js';
import { addToSketch } from '../../core/why/sketch.js';
import { diskRefusal } from '../disk/errors.js';
import { withLock } from '../disk/lock.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { unlessDamaged } from '../history/damage.js';
import { digest, type HasVault } from '../history/layout.js';
import { readManifest } from '../history/manifest.js';
import { listSessions, loadFromManifest } from '../history/sessions.js';

const fileSchema = z.object({ path: z.string(), turns: z.array(z.number()), sketch: z.array(z.number()) });
const entrySchema = z.object({
  id: z.string(),
  revision: z.string(),
  /** How many of its pieces were full, and their digest. While that holds, only the later ones are read again. */
  settled: z.tuple([z.number(), z.string()]),
  files: z.array(fileSchema),
});
const indexSchema = z.object({ sessions: z.array(entrySchema) });

type Entry = z.infer<typeof entrySchema>;
export type EditedFile = z.infer<typeof fileSchema>;

export interface EditingSession {
  summary: SessionSummary;
  files: EditedFile[];
}

export interface Following {
  signal?: AbortSignal;
  progress?: (done: number, total: number) => void;
}

/** Sessions read between two saves, so that a cancelled run is not lost. */
const BATCH = 500;

const indexPath = ({ vault }: HasVault): string => join(vault, 'why', 'edited-files.json');
let lastRead: { stamp: string; entries: Entry[] } | undefined;

function readIndex(project: HasVault): Map<string, Entry> {
  const path = indexPath(project);
  const stat = statSync(path, { throwIfNoEntry: false });
  const stamp = `${path} ${stat?.ino} ${stat?.mtimeMs} ${stat?.size}`;
  if (lastRead?.stamp !== stamp)
    lastRead = { stamp, entries: unlessDamaged(() => readJson(path, indexSchema))?.sessions ?? [] };
  return new Map(lastRead.entries.map((entry) => [entry.id, entry]));
}

function readEntry(project: HasVault, id: string, before: Entry | undefined): Entry | null {
  const manifest = readManifest(project, id);
  if (!manifest) return null;
  const { pieces, summary } = manifest;
  const copied = summary.inherited?.turns ?? 0;
  const mark = (count: number): string => digest(JSON.stringify([copied, pieces.slice(0, count)]), 8);
  const settled = before && before.settled[1] === mark(before.settled[0]) ? before.settled[0] : 0;
  const known = pieces[settled - 1]?.to ?? 0;
  const files = new Map<string, EditedFile>();
  for (const file of before?.files ?? []) {
    const turns = file.turns.filter((turn) => turn <= known);
    if (turns.length) files.set(file.path, { ...file, turns });
  }
  for (const { from, to } of pieces.slice(settled)) {
    for (const { index, edits } of loadFromManifest(project, manifest, { from, to }).turns) {
      for (const { path, written } of index > copied ? edits : []) {
        const file = files.get(path) ?? { path, turns: [], sketch: [] };
        if (file.turns.at(-1) !== index) file.turns.push(index);
        if (written) file.sketch = addToSketch(file.sketch, written);
        files.set(path, file);
      }
    }
  }
  const full = Math.max(pieces.length - 1, 0);
  return { id, revision: summary.revision, settled: [full, mark(full)], files: [...files.values()] };
}

/** Writes only sessions that the history still has, so a reader that races with forgetting cannot bring one back. */
function saveIndex(project: HasVault, entries: () => Map<string, Entry>): Promise<void> {
  return withLock(join(project.vault, 'why', 'lock'), () => {
    const all = entries();
    writeJson(indexPath(project), { sessions: listSessions(project).flatMap(({ id }) => all.get(id) ?? []) });
  });
}

/** Every session that edited anything, newest first. Reads those that changed since it was last asked. */
export async function editingSessions(
  project: HasVault,
  { signal, progress }: Following = {},
): Promise<EditingSession[]> {
  const summaries = listSessions(project);
  const entries = readIndex(project);
  const stale = summaries.filter(({ id, revision }) => entries.get(id)?.revision !== revision);
  let unsaved = false;
  for (const [done, { id }] of stale.entries()) {
    signal?.throwIfAborted();
    if (stale.length > 1) progress?.(done, stale.length);
    const entry = unlessDamaged(() => readEntry(project, id, entries.get(id)));
    if (entry) entries.set(id, entry);
    unsaved ||= entry !== null;
    if (unsaved && ((done + 1) % BATCH === 0 || done + 1 === stale.length)) {
      unsaved = false;
      await saveIndex(project, () => entries).catch((error: unknown) => {
        // An index that the disk will not take is done without.
        if (!diskRefusal(error)) throw error;
      });
    }
    // The editor's worker has other questions to answer meanwhile.
    await setImmediate();
  }
  return summaries.flatMap((summary) => {
    const files = entries.get(summary.id)?.files;
    return files?.length ? { summary, files } : [];
  });
}

/** Call after sessions have left the history. */
export async function forgetEditedFiles(project: HasVault): Promise<void> {
  await saveIndex(project, () => readIndex(project));
}
