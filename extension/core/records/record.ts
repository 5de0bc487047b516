import * as z from 'zod';
import { EVIDENCE, LAYERS, MEMORY_CATEGORIES, SCOPES } from './forms.js';

const required = z.string({ error: 'it is missing' }).trim().min(1, 'it is empty');
const optional = z.string().trim().optional();
const list = z.array(required).default([]);
const time = z
  .string({ error: 'it is missing' })
  .refine((text) => !Number.isNaN(Date.parse(text)), 'it must be a date, such as 2026-03-02')
  .transform((text) => new Date(text).toISOString());

const common = {
  created: time,
  updated: time.optional(),
  /** When it was retired. A retired record stays on disk and appears in no view but the list. */
  retired: time.optional(),
  pinned: z.boolean().optional(),
  agent: optional,
  session: optional,
  branch: optional,
  /** Where a record came from when it was not written here, such as the link that it was accepted from. */
  origin: optional,
  /** Id of the record that this one replaces. */
  supersedes: optional,
  /** Relative to the project. */
  files: list,
  /** A hash of each file's content when the record was written, to tell that it has changed since. */
  fingerprints: z.record(z.string(), z.string()).optional(),
};

export const recordSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('checkpoint'),
    ...common,
    task: required,
    intent: optional,
    state: optional,
    next: optional,
    verified: list,
    failed: list,
    decisions: list,
    blockers: list,
    commands: list,
    questions: list,
    notes: list,
    /** Ids of the notes whose text is in `notes`. */
    folded: z.array(z.string()).optional(),
    /** The agent that the work is handed to. */
    to: optional,
    /** Written by Baton from a session's transcript. */
    automatic: z.boolean().optional(),
    /** Of an automatic checkpoint's text as Baton wrote it. Once a person has changed that, Baton leaves it alone. */
    digest: optional,
    commit: optional,
    /** Lines of `git status --short`. */
    uncommitted: list,
  }),
  z.object({ kind: z.literal('note'), ...common, text: required }),
  z.object({
    kind: z.literal('memory'),
    ...common,
    text: required,
    category: z.enum(MEMORY_CATEGORIES).default('fact'),
  }),
  z.object({
    kind: z.literal('procedure'),
    ...common,
    route: required,
    trap: required,
    verify: optional,
    layer: z.enum(LAYERS).optional(),
    scope: z.enum(SCOPES).optional(),
    evidence: z.enum(EVIDENCE).optional(),
  }),
  z.object({ kind: z.literal('decision'), ...common, text: required, reason: optional }),
  z.object({ kind: z.literal('dead-end'), ...common, approach: required, outcome: required }),
  z.object({ kind: z.literal('instruction'), ...common, text: required }),
]);

/** What a record's file holds. */
export type RecordContent = z.output<typeof recordSchema>;
export type RecordKind = RecordContent['kind'];
export const RECORD_KINDS = recordSchema.options.map((option) => option.shape.kind.value);

type WithOptionalDate<Input> = Input extends unknown ? Omit<Input, 'created'> & { created?: string } : never;
export type RecordDraft = WithOptionalDate<z.input<typeof recordSchema>>;

export type StatedRecord = RecordContent & {
  id: string;
  /** Its file, relative to the project. */
  path: string;
};
export type RecordOf<Kind extends RecordKind> = Extract<StatedRecord, { kind: Kind }>;
export type Checkpoint = RecordOf<'checkpoint'>;

export function ofKind<Kind extends RecordKind>(records: StatedRecord[], kind: Kind): RecordOf<Kind>[] {
  return records.filter((record): record is RecordOf<Kind> => record.kind === kind);
}

/** The text that names a record. */
export function headline(record: RecordContent): string {
  if (record.kind === 'checkpoint') return record.task;
  if (record.kind === 'procedure') return record.route;
  return record.kind === 'dead-end' ? record.approach : record.text;
}

export const lastChanged = (record: RecordContent): string => record.updated ?? record.created;

export function describeFaults(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
}

/** Equal for two texts that differ only in case, spacing or a final stop. */
export function sameTextKey(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}
