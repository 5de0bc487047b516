import { Refusal } from '../../core/refusal.js';
import type { StatedRecord } from '../../core/records/record.js';
import type { Project } from '../project/project.js';
import { idOf, recordPath } from './places.js';
import { reconcile } from './reconcile.js';
import type { RecordFile } from './scan.js';

export interface BrokenFile {
  path: string;
  /** The cause and the fix. */
  problem: string;
}

export interface RecordList {
  /** Newest first, retired ones included. */
  records: StatedRecord[];
  broken: BrokenFile[];
}

/** The records of every worktree. Writes nothing into the project, and nothing at all unless it is adopted. */
export function listRecords(project: Project): RecordList {
  try {
    return recordsIn(project, reconcile(project).current);
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== 'outside_project') throw error;
    return { records: [], broken: [{ path: project.layout.records, problem: error.message }] };
  }
}

export function recordsIn(project: Project, files: Map<string, RecordFile>): RecordList {
  const records = new Map<string, StatedRecord>();
  const broken: BrokenFile[] = [];
  const folder = recordPath(project, '/');
  for (const [name, { parsed }] of files) {
    const path = folder + name;
    // A file copied as a template keeps the id in its name.
    const id = records.has(idOf(name)) ? name : idOf(name);
    if ('problem' in parsed) broken.push({ path, problem: parsed.problem });
    else records.set(id, { id, ...parsed.content, path });
  }
  const newestFirst = (a: StatedRecord, b: StatedRecord): number => (a.created < b.created ? 1 : -1);
  return { records: [...records.values()].sort(newestFirst), broken };
}

/** By id, a unique start of one, or file name. */
export function findRecord({ records, broken }: RecordList, id: string): StatedRecord {
  const named = ({ path }: { path: string }): boolean => `/${path}`.endsWith(`/${id.replace(/\.md$/, '')}.md`);
  const exact = records.find((record) => record.id === id) ?? records.find(named);
  const found = exact ? [exact] : records.filter((record) => id.length >= 4 && record.id.startsWith(id));
  if (found.length === 1 && found[0]) return found[0];
  if (found.length) throw new Refusal('ambiguous_record', `Several ids start with ${id}. Give the whole id.`);
  const file = broken.find((file) => named(file) || file.path.endsWith(`-${id}.md`));
  if (file) throw new Refusal('broken_record', `${file.path} was left untouched. ${file.problem}`);
  throw new Refusal('no_record', `No record has the id ${id}. Run \`baton records list\` to see the ids.`);
}
