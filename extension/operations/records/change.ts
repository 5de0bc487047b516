// Changes to a record that exists, or to one entry of a checkpoint.
import * as z from 'zod';
import { strike, unstrike } from '../../core/records/entries.js';
import { ENTRY_KINDS, type EntryList } from '../../core/records/lines.js';
import { refolded } from '../../core/records/folding.js';
import { EVIDENCE, LAYERS, MEMORY_CATEGORIES, SCOPES } from '../../core/records/forms.js';
import { RECORD_KINDS, recordSchema } from '../../core/records/record.js';
import type { RecordDraft, RecordKind, StatedRecord } from '../../core/records/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Project } from '../../store/project/project.js';
import { undelete } from '../../store/records/deleted.js';
import { findRecord, listRecords } from '../../store/records/list.js';
import { changeRecords, writeRecord } from '../../store/records/write.js';
import { defineOperation, receipt } from '../operation.js';
import { CHECKPOINT_FLAGS, checkpointFields } from './checkpoint.js';
import { authorOf, callerFields, idField, optionalText, renderReceipt, saved, type Written } from './fields.js';

const ENTRY_ID = new RegExp(`^(.+)\\.(${Object.keys(ENTRY_KINDS).join('|')})\\.(\\d+)$`);

interface Change {
  done: string;
  fields: (record: StatedRecord) => Record<string, unknown>;
  /** The new text of an entry. Without it, the change applies to the entry's whole checkpoint. */
  entry?: (text: string) => string;
}

async function change(project: Project, id: string, { done, fields, entry }: Change): Promise<Written> {
  const [, recordId = id, list, place] = ENTRY_ID.exec(id) ?? [];
  const revision = (record: StatedRecord): Record<string, unknown> => {
    if (!list || !entry) return fields(record);
    const entries = record.kind === 'checkpoint' ? record[list as EntryList] : [];
    const text = entries[Number(place) - 1];
    if (!text)
      throw new Refusal('no_record', `${id} names no entry. Run \`baton records show ${recordId}\` to see them.`);
    return { [list]: entries.with(Number(place) - 1, entry(text)), updated: record.updated };
  };
  // Tried first without the lock, so that a refusal does not adopt the project.
  revision(findRecord(listRecords(project), recordId));
  return changeRecords(project, async (writer) => {
    const record = findRecord(writer, recordId);
    const revised = await writer.change(record, revision(record));
    for (const [checkpoint, notes] of refolded(writer.records, record, revised))
      await writer.change(checkpoint, { notes, updated: checkpoint.updated });
    const { path, kind } = revised;
    const changed =
      list && entry
        ? { id: `${record.id}.${list}.${place}`, what: 'entry' }
        : { id: record.id, what: kind.replace('-', ' ') };
    return { receipt: receipt(`${changed.what} ${changed.id} ${done}`), id: changed.id, path };
  });
}

const textFields = {
  text: optionalText('The text of a note, memory, decision or instruction, or of one entry of a checkpoint.'),
  category: z.enum(MEMORY_CATEGORIES).optional().describe("A memory's category."),
  reason: optionalText('Why a decision was made.'),
  approach: optionalText('What a dead end tried.'),
  outcome: optionalText('What happened at a dead end.'),
  route: optionalText('What a procedure does.'),
  trap: optionalText('What goes wrong without the procedure.'),
  verify: optionalText('The command that checks a procedure.'),
  layer: z.enum(LAYERS).optional().describe("Where a procedure's trap lies."),
  scope: z.enum(SCOPES).optional().describe('How widely a procedure holds.'),
  evidence: z.enum(EVIDENCE).optional().describe('How well a procedure is known.'),
  files: checkpointFields.files,
};

function fieldsFor(kind: RecordKind, input: object): Record<string, unknown> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const shape = recordSchema.options.find((option) => option.shape.kind.value === kind)?.shape ?? {};
  const stray = given.find(([name]) => !(name in shape));
  if (stray) throw new Refusal('invalid_input', `A ${kind} record has no ${stray[0]}. Leave that out.`);
  return Object.fromEntries(given);
}

export const addRecord = defineOperation({
  summary: 'Add a record of any kind but a checkpoint, field by field.',
  input: z.object({
    kind: z.enum(RECORD_KINDS).exclude(['checkpoint']).describe('Its kind.'),
    ...textFields,
    agent: callerFields.agent,
  }),
  readOnly: false,
  commandLine: {
    positionals: ['kind'],
    flags: { files: 'file' },
    examples: ['records add decision --text "Use Postgres" --reason "we need row locks"'],
  },
  async run(input, context) {
    const draft = { ...fieldsFor(input.kind, input), agent: authorOf(input, context) } as RecordDraft;
    return saved(await writeRecord(context.project, draft), context);
  },
  render: renderReceipt,
});

export const editRecord = defineOperation({
  summary: 'Change fields of a record. A list is replaced whole, and empty text clears a field.',
  input: z.object({
    id: idField,
    ...textFields,
    task: optionalText("A checkpoint's task."),
    ...checkpointFields,
    to: optionalText('The agent that a checkpoint is handed to.'),
    holds: z.boolean().optional().describe('A dead end still holds, although its files have changed.'),
  }),
  readOnly: false,
  commandLine: {
    positionals: ['id'],
    flags: { ...CHECKPOINT_FLAGS, to: 'handoff' },
    examples: ['records edit 3f9a2c1b --outcome "Fails only on Windows"'],
  },
  run({ id, holds, ...input }, { project }) {
    const nothing = (what: string): Refusal => new Refusal('invalid_input', `Nothing to change. Give ${what}.`);
    return change(project, id, {
      done: 'edited',
      fields(record) {
        const fields = fieldsFor(record.kind, input);
        if (!holds && !Object.keys(fields).length) throw nothing('at least one field');
        const newFiles = input.files && input.files.join() !== record.files.join();
        return newFiles || holds ? { ...fields, fingerprints: undefined } : fields;
      },
      entry() {
        if (!input.text) throw nothing("the entry's new text");
        return input.text;
      },
    });
  },
  render: renderReceipt,
});

const byId = z.object({ id: idField, ...callerFields });

export const retireRecord = defineOperation({
  summary:
    'Retire a memory or any other record that no longer holds. It leaves every view, and `baton records restore` brings it back.',
  input: byId,
  readOnly: false,
  commandLine: {
    positionals: ['id'],
    leadingProject: true,
    examples: ['records retire 3f9a2c1b', 'records retire 3f9a2c1b.failed.2'],
  },
  run: ({ id }, { project }) =>
    change(project, id, {
      done: 'retired',
      fields: ({ retired }) => ({ retired: retired ?? new Date().toISOString() }),
      entry: strike,
    }),
  render: renderReceipt,
});

export const forgetMemory = defineOperation({
  ...retireRecord,
  commandLine: { ...retireRecord.commandLine, examples: ['memory forget 3f9a2c1b'] },
});

export const restoreRecord = defineOperation({
  summary: 'Bring back a record that was retired, or whose file was deleted.',
  input: byId,
  readOnly: false,
  commandLine: { positionals: ['id'], examples: ['records restore 3f9a2c1b'] },
  async run({ id }, { project }) {
    await undelete(project, id);
    return change(project, id, { done: 'restored', fields: () => ({ retired: undefined }), entry: unstrike });
  },
  render: renderReceipt,
});

export const pinRecord = defineOperation({
  summary: 'Pin a memory, so that resume and context put it first.',
  input: byId.extend({ off: z.boolean().optional().describe('Unpin it.') }),
  readOnly: false,
  commandLine: { positionals: ['id'], leadingProject: true, examples: ['memory pin 3f9a2c1b'] },
  run: ({ id, off }, { project }) =>
    change(project, id, { done: off ? 'unpinned' : 'pinned', fields: () => ({ pinned: off ? undefined : true }) }),
  render: renderReceipt,
});
