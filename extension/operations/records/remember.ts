import * as z from 'zod';
import { looksLikeProcedure, parseProcedure } from '../../core/records/entries.js';
import { MEMORY_CATEGORIES } from '../../core/records/forms.js';
import type { RecordDraft } from '../../core/records/record.js';
import { durableLines } from '../../core/records/standing.js';
import { findRecord, listRecords } from '../../store/records/list.js';
import { writeRecord } from '../../store/records/write.js';
import { defineOperation } from '../operation.js';
import { authorOf, callerFields, filesField, optionalText, renderReceipt, saved, words } from './fields.js';

export const memoryKind = z.enum([...MEMORY_CATEGORIES, 'decision', 'instruction', 'procedure']);

function draftOf(text: string, kind: z.infer<typeof memoryKind>): RecordDraft {
  if (kind === 'procedure') return { kind, ...parseProcedure(text) };
  return kind === 'decision' || kind === 'instruction' ? { kind, text } : { kind: 'memory', text, category: kind };
}

export const remember = defineOperation({
  summary:
    'Remember something that outlives this task and that the code does not say. Keep a constraint in its own words.',
  input: z.object({
    text: words('For a procedure: "route: what to do | trap: what goes wrong otherwise | verify: a command".'),
    kind: memoryKind.optional().describe('A fact unless you say otherwise.'),
    supersedes: optionalText('Id of the record that this replaces.'),
    pin: z.boolean().optional().describe('Put it first in every resume.'),
    files: filesField,
    ...callerFields,
  }),
  readOnly: false,
  commandLine: {
    positionals: ['text'],
    leadingProject: true,
    flags: { files: 'file' },
    examples: [
      'memory add "Never edit generated files" --kind constraint',
      'memory add "route: seed before the e2e tests | trap: they pass on an empty table" --kind procedure',
    ],
  },
  async run(input, context) {
    const { project } = context;
    const before = listRecords(project);
    const record = await writeRecord(project, {
      ...draftOf(input.text, input.kind ?? (looksLikeProcedure(input.text) ? 'procedure' : 'fact')),
      supersedes: input.supersedes ? findRecord(before, input.supersedes).id : undefined,
      pinned: input.pin || undefined,
      files: input.files,
      agent: authorOf(input, context),
    });
    const standing = new Set(
      durableLines(record.repeated ? before.records : [record, ...before.records]).map(({ id }) => id),
    );
    const superseded = durableLines(before.records)
      .map(({ id }) => id)
      .filter((id) => !standing.has(id));
    return { ...saved(record, context, superseded.length ? `, superseding ${superseded.join(', ')}` : ''), superseded };
  },
  render: renderReceipt,
});
