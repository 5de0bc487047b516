// What the editor's lists need.
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import * as z from 'zod';
import { MEMORY_KINDS } from '../../core/records/forms.js';
import { deletedRow, minedRow, statedRows, type Row } from '../../core/records/rows.js';
import { Refusal } from '../../core/refusal.js';
import { listSessions } from '../../store/history/sessions.js';
import { isAdopted } from '../../store/project/project.js';
import { deletedRecords } from '../../store/records/deleted.js';
import { changedFiles } from '../../store/records/fingerprints.js';
import { listRecords } from '../../store/records/list.js';
import { vaultPlaces } from '../../store/records/places.js';
import { reconcile } from '../../store/records/reconcile.js';
import { minedList } from '../mining/list.js';
import { defineOperation } from '../operation.js';

const listSchema = z.enum(['checkpoints', 'ruled-out', 'memory', 'mined']);
export type ListName = z.infer<typeof listSchema>;

const HOLDS: Record<ListName, (row: Row) => boolean> = {
  checkpoints: ({ kind }) => kind === 'checkpoint',
  'ruled-out': ({ kind }) => kind === 'dead-end',
  memory: ({ kind, mined }) => !mined && MEMORY_KINDS.some((one) => one === kind),
  mined: ({ mined }) => mined,
};

/** Agents write many notes, which would bury what lasts. */
const rankOf = ({ pinned, kind }: Row): number => (pinned ? 0 : kind === 'note' ? 2 : 1);
const pinnedThenNewest = (a: Row, b: Row): number =>
  rankOf(a) - rankOf(b) || Number((b.at ?? '') > (a.at ?? '')) - Number((b.at ?? '') < (a.at ?? ''));

export const recordRows = defineOperation({
  summary: 'List stated records and mined items together, pinned ones first and then the newest.',
  readOnly: true,
  input: z.object({
    list: listSchema.optional().describe('Only this list.'),
    kind: z.string().optional().describe('Only this kind.'),
    session: z.string().optional().describe('What was mined from this session, not what carries over.'),
    filter: z.string().default('').describe('Words that a row must all hold.'),
    gone: z.boolean().default(false).describe('Include what was retired, superseded, dismissed or deleted.'),
    limit: z.int().min(1).optional().describe('The most rows to list.'),
  }),
  async run({ list, kind, session, filter, gone, limit }, context) {
    const { project } = context;
    const { records, broken } = list === 'mined' ? { records: [], broken: [] } : listRecords(project);
    const onlyStated = list === 'checkpoints' || list === 'memory';
    const { items } = onlyStated ? { items: [] } : await minedList.run({ session, all: true }, context);
    const all = [...statedRows(records), ...items.map(minedRow), ...deletedRecords(project).map(deletedRow)].filter(
      (row) => !list || HOLDS[list](row),
    );
    const words = filter.toLowerCase().split(/\s+/);
    const fitting = all.filter((row) => {
      const text = [row.id, row.text, row.labels, row.written, row.files].join(' ').toLowerCase();
      return (!kind || row.kind === kind) && words.every((word) => text.includes(word));
    });
    const matching = fitting.filter((row) => gone || !row.gone).sort(pinnedThenNewest);
    const stale = (row: Row): string[] => (row.kind === 'dead-end' && !row.gone ? changedFiles(project, row) : []);
    const titles = new Map((items.length ? listSessions(project) : []).map(({ id, title }) => [id, title]));
    const titleOf = ({ quoted }: Row): string | undefined => quoted && titles.get(quoted.session);
    return {
      rows: matching.slice(0, limit).map((row) => ({ ...row, changed: stale(row), sessionTitle: titleOf(row) })),
      matching: matching.length,
      hidden: fitting.length - matching.length,
      total: all.length,
      broken,
    };
  },
});

export const recordFile = defineOperation({
  summary: "Find the copy of a record's file that counts: the vault's, when this checkout lacks it or is behind.",
  readOnly: true,
  input: z.object({ path: z.string().describe("The record's path, relative to the project.") }),
  run({ path }, { project }) {
    const file = reconcile(project).current.get(posix.basename(path));
    if (file) return { file: file.path };
    throw new Refusal('no_record', `${path} was deleted. Show what is retired in the panel to restore it.`);
  },
});

interface Watched {
  folder: string;
  pattern: string;
}

/** A folder that does not exist yet cannot be watched, so its nearest parent that does is. */
const existing = (folder: string, pattern: string): Watched =>
  existsSync(folder) || dirname(folder) === folder ? { folder, pattern } : existing(dirname(folder), basename(folder));

export const recordFolders = defineOperation({
  summary: 'Tell which folders change when a record or a mined item does, in any worktree.',
  readOnly: true,
  input: z.object({}),
  run(_input, { project }) {
    const vault = isAdopted(project)
      ? [existing(vaultPlaces(project).backup, '*.md'), existing(join(project.vault, 'mining'), '*.json')]
      : [];
    return { watched: [existing(join(project.root, project.layout.records), '*.md'), ...vault] };
  },
});
