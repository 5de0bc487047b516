import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { renderRecord } from '../../core/records/markdown.js';
import { describeFaults, recordSchema } from '../../core/records/record.js';
import type { RecordContent, RecordDraft, StatedRecord } from '../../core/records/record.js';
import { findRepeat } from '../../core/records/repeats.js';
import { redactDeep } from '../../core/text/redact.js';
import { byteLength } from '../../core/text/tokens.js';
import { withLock } from '../disk/lock.js';
import { OWNER_ONLY, writeAtomic } from '../disk/write.js';
import { hideFromGit } from '../project/privacy.js';
import { adopt, pathInside, type Project } from '../project/project.js';
import { currentBranch } from '../project/repository.js';
import { committedRecords } from './committed.js';
import { fingerprintFiles, recordedPath } from './fingerprints.js';
import { recordsIn, type RecordList } from './list.js';
import { fileNameFor, MARKER, recordPath, vaultPlaces } from './places.js';
import { reconcile, type Reconciled } from './reconcile.js';
import { readRedacted } from './scan.js';

const LARGEST_RECORD = 256 * 1024;

export interface RecordWriter extends RecordList {
  /** Returns the earlier record when the draft only repeats it. */
  add(draft: RecordDraft, id?: string): Promise<StatedRecord & { repeated: boolean }>;
  /** A field set to `undefined` is removed. */
  change(record: StatedRecord, fields: Record<string, unknown>): Promise<StatedRecord>;
}

/** Runs `work` alone among all writers, with the records as they are then. Adopts the project. */
export async function changeRecords<T>(project: Project, work: (writer: RecordWriter) => T | Promise<T>): Promise<T> {
  pathInside(project, project.layout.records);
  adopt(project);
  return withLock(vaultPlaces(project).lock, async () => {
    const files = reconcile(project);
    const list = recordsIn(project, files.current);
    await refreshCheckout(project, files);
    const save = async (name: string, id: string, content: RecordContent): Promise<StatedRecord> => {
      const earlier = files.current.get(name);
      await store(project, files, name, renderRecord(content, earlier && readRedacted(earlier.path)));
      return { id, ...content, path: recordPath(project, name) };
    };
    const result = await work({
      ...list,
      async add(draft, id = randomBytes(4).toString('hex')) {
        const content = checked(project, {
          created: now(list),
          branch: currentBranch(project.repository) ?? undefined,
          ...draft,
        });
        const repeat = findRepeat(list.records, content);
        if (repeat) return { ...repeat, repeated: true };
        const record = await save(fileNameFor(content, id), id, content);
        list.records.unshift(record);
        return { ...record, repeated: false };
      },
      change: (record, fields) =>
        save(posix.basename(record.path), record.id, checked(project, { ...record, updated: now(list), ...fields })),
    });
    // Notes the new files as agreed, so that deleting one by hand is seen as that.
    reconcile(project);
    return result;
  });
}

export async function writeRecord(project: Project, draft: RecordDraft): ReturnType<RecordWriter['add']> {
  // A refused draft must not adopt the project.
  checked(project, { created: new Date().toISOString(), ...draft });
  return changeRecords(project, (writer) => writer.add(draft));
}

/** Never the same millisecond as the newest record, so that their order is certain. */
function now({ records }: RecordList): string {
  const newest = Date.parse(records[0]?.created ?? '');
  return new Date(newest >= Date.now() && newest < Date.now() + 1000 ? newest + 1 : Date.now()).toISOString();
}

function checked(project: Project, fields: object): RecordContent {
  const parsed = recordSchema.safeParse(redactDeep(fields));
  if (!parsed.success)
    throw new Refusal('invalid_input', `${describeFaults(parsed.error)}. Correct that and try again.`);
  if (byteLength(JSON.stringify(parsed.data)) > LARGEST_RECORD) {
    throw new Refusal('too_large', 'A record holds at most 256 KB. Put the text in a file, and name that file.');
  }
  const content = { ...parsed.data, files: [...new Set(parsed.data.files.map((file) => recordedPath(project, file)))] };
  return { ...content, fingerprints: content.fingerprints ?? fingerprintFiles(project, content) };
}

async function store(project: Project, files: Reconciled, name: string, text: string): Promise<void> {
  await hide(project, files, [name]);
  // The checkout first: if that is refused nothing has changed, and after a crash the next read backs it up.
  writeAtomic(pathInside(project, recordPath(project, name)), text);
  writeAtomic(join(vaultPlaces(project).backup, name), text, OWNER_ONLY);
}

/** The whole folder, unless the project keeps files of its own there. */
async function hide(project: Project, { local }: Reconciled, names: string[]): Promise<void> {
  const shared = [...local.values()].some(({ parsed }) => 'problem' in parsed && parsed.foreign);
  await hideFromGit(
    project,
    (shared ? names : ['/']).map((name) => recordPath(project, name)),
    'shareable',
  );
  const marker = recordPath(project, MARKER);
  if (existsSync(pathInside(project, marker))) return;
  await hideFromGit(project, [marker], 'private');
  writeAtomic(pathInside(project, marker), `${randomBytes(8).toString('hex')}\n`);
}

/** Brings this checkout's files in line with the backup: after `git clean`, or a change in another worktree. */
async function refreshCheckout(project: Project, files: Reconciled): Promise<void> {
  const { shareRecords } = project.settings;
  const branch = currentBranch(project.repository) ?? undefined;
  let committed: Set<string> | undefined;
  const outdated = [...files.current].filter(([name, file]) => {
    if (file === files.local.get(name) || 'problem' in file.parsed) return false;
    if (!shareRecords) return true;
    // What another branch has committed, or is about to, arrives by merge. An untracked copy would block that merge.
    return file.parsed.content.branch === branch && !(committed ??= committedRecords(project, '--all')).has(name);
  });
  if (outdated.length || files.local.size)
    await hide(
      project,
      files,
      outdated.map(([name]) => name),
    );
  for (const [name, file] of outdated)
    writeAtomic(pathInside(project, recordPath(project, name)), readRedacted(file.path));
  if (shareRecords) return;
  for (const [name, file] of files.local) if (!files.current.has(name)) rmSync(file.path, { force: true });
}
