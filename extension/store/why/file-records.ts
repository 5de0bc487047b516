// The decisions and dead ends that concern files, stated and mined.
import type { MinedItem } from '../../core/mining/item.js';
import { isSameFile, mentionsFile, minedLine, type Line } from '../../core/records/line.js';
import { durableLines } from '../../core/records/standing.js';
import type { Change } from '../../core/why/change.js';
import { baseName, inRoots, isAbsolutePath, normalisePath } from '../../core/why/paths.js';
import { minedItems } from '../mining/items.js';
import { listRecords } from '../records/list.js';
import type { ProjectEdits } from './project-edits.js';

export interface FileRecord extends Line {
  kind: 'decision' | 'dead-end';
  /** Where a mined one was said. */
  session?: string;
  turn?: number;
}

/** Sessions whose own items are read for one file. The lasting items of all the others count too. */
const SESSIONS_READ = 8;

const isFileRecord = (line: Line): line is FileRecord => line.kind === 'decision' || line.kind === 'dead-end';

function fromMined(edits: ProjectEdits, items: (MinedItem & { at: string })[]): FileRecord[] {
  return items
    .map((item) => ({ ...minedLine(item), at: item.at, session: item.session, turn: item.turn }))
    .filter((line) => isFileRecord(line))
    .map((line) => ({
      ...(line as FileRecord),
      files: line.files.map((file) => edits.place(line.session, file)?.path ?? file),
    }));
}

/** What stands for the whole project: stated records first, each kind newest first. */
export function lastingRecords(edits: ProjectEdits): FileRecord[] {
  const { project } = edits.tree;
  const stated = durableLines(listRecords(project).records)
    .filter(isFileRecord)
    .map((line) => ({
      ...line,
      files: line.files.map(normalisePath).map((file) => inRoots(edits.tree, file) ?? file),
    }));
  return [...stated, ...fromMined(edits, minedItems(project))];
}

/** A record that lists files concerns those. One that lists none concerns the files that its words name. */
export function concerns(edits: ProjectEdits, record: FileRecord, path: string): boolean {
  const isIt = (file: string): boolean => {
    const name = edits.today(file, record.at);
    // A name that is a file of its own means that file, not every other that ends the same.
    return (
      name === path ||
      (isSameFile(name, path) && !edits.tree.exists(name) && (isAbsolutePath(name) || name.length < path.length))
    );
  };
  if (record.files.some(isIt)) return true;
  return !record.files.some((file) => baseName(file) === baseName(path)) && mentionsFile(record.text, path);
}

/** `changes` are the file's, most relevant first. What was said in their turns counts though it names no file. */
export function recordsForFile(
  edits: ProjectEdits,
  lasting: FileRecord[],
  path: string,
  changes: Change[],
): FileRecord[] {
  const sessions = [...new Set(changes.map(({ session }) => session))].slice(0, SESSIONS_READ);
  const own = sessions.flatMap((session) =>
    fromMined(
      edits,
      minedItems(edits.tree.project, { session }).filter((item) => item.session === session),
    ),
  );
  const names = [
    ...new Set([path, ...changes.map((change) => change.path).filter((name) => !edits.tree.exists(name))]),
  ];
  const isAround = ({ session, turn = 0, files }: FileRecord): boolean =>
    !files.length &&
    changes.some(
      (change) => change.session === session && turn <= change.turn && turn >= (change.request?.turn ?? change.turn),
    );
  const all = new Map([...lasting, ...own].map((record) => [record.id, record]));
  return [...all.values()].filter((record) => names.some((name) => concerns(edits, record, name)) || isAround(record));
}
