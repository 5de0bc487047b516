import { extname } from 'node:path/posix';
import { baseName, isAbsolutePath } from '../../core/why/paths.js';
import { fileHistory } from './file-history.js';
import { concerns, lastingRecords, type FileRecord } from './file-records.js';
import type { ProjectEdits } from './project-edits.js';

/** Following a vanished file costs a run of git and a reading of each file that may be it. */
const MOST_FOLLOWED = 12;
const MOST_HEIRS = 12;
const FILE_NAME = /[^\s`'"(),:;/\\]+\.\w+/g;

/** The files that have the edits of a vanished one, by a rename that git did not see. */
function heirsOf(edits: ProjectEdits, path: string): string[] {
  const isHeir = (heir: string): boolean => fileHistory(edits, heir, null).edits.some((edit) => edit.path === path);
  const arrived = new Set(edits.tree.arrivedWith(path).filter((heir) => extname(heir) === extname(path)));
  return [...arrived].slice(0, MOST_HEIRS).filter(isHeir);
}

/** The project's files that have decisions or dead ends, with those. */
export function filesWithRecords(edits: ProjectEdits): Map<string, Set<FileRecord>> {
  const records = lastingRecords(edits);
  const found = new Map<string, Set<FileRecord>>();
  if (!records.length) return found;
  const add = (path: string, record: FileRecord): unknown =>
    found.set(path, (found.get(path) ?? new Set()).add(record));
  const listedBy = ({ files, at }: FileRecord): string[] => files.map((file) => edits.today(file, at));
  const edited = new Set(edits.touches(() => true).map(({ placed }) => placed.path));
  const byName = new Map<string, string[]>();
  for (const path of new Set([...edits.tree.tracked(), ...records.flatMap(listedBy), ...edited])) {
    const namesakes = byName.get(baseName(path)) ?? [];
    namesakes.push(path);
    byName.set(baseName(path), namesakes);
  }
  for (const record of records) {
    const names = new Set([...listedBy(record).map(baseName), ...(record.text.match(FILE_NAME) ?? [])]);
    for (const path of [...names].flatMap((name) => byName.get(name) ?? []))
      if (concerns(edits, record, path)) add(path, record);
  }
  let followed = 0;
  for (const [path, own] of [...found].filter(([path]) => !edits.tree.exists(path))) {
    found.delete(path);
    const renamed = edits.today(path, null);
    const canFollow = edited.has(path) && !isAbsolutePath(path) && edits.tree.project.repository;
    const heirs = edits.tree.exists(renamed)
      ? [renamed]
      : canFollow && followed++ < MOST_FOLLOWED
        ? heirsOf(edits, path)
        : [];
    for (const heir of heirs) for (const record of own) add(heir, record);
  }
  return found;
}
