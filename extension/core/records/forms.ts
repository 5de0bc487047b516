// What a person is asked for each kind of record. The editor loads this at its start, so it imports only types.
import type { RecordKind } from './record.js';

export const MEMORY_CATEGORIES = ['fact', 'preference', 'constraint'] as const;
export const LAYERS = ['implementation', 'design', 'environment', 'dependency', 'requirement'] as const;
export const SCOPES = ['local', 'version-bound', 'general'] as const;
export const EVIDENCE = ['verified', 'once', 'reported'] as const;

export interface FormField {
  name: string;
  label: string;
  hint?: string;
  required?: boolean;
  /** Typed one entry a line. */
  list?: boolean;
  options?: readonly string[];
  /** Folded away until it is asked for or has a value. */
  rare?: boolean;
}

const files: FormField = { name: 'files', label: 'Files', hint: 'One path a line', list: true, rare: true };
const text = (label: string, hint: string): FormField => ({ name: 'text', label, hint, required: true });

export const FORMS: Record<RecordKind, FormField[]> = {
  checkpoint: [
    { name: 'task', label: 'Task', hint: 'What you are working on', required: true },
    { name: 'intent', label: 'Intent', hint: 'Why it matters. Later checkpoints of the task inherit this' },
    { name: 'state', label: 'State', hint: 'Where the work stands' },
    { name: 'next', label: 'Next step', hint: 'One concrete step' },
    { name: 'verified', label: 'Verified', hint: 'What you ran and saw, one a line', list: true },
    { name: 'failed', label: 'Ruled out', hint: 'Approach: what happened, one a line', list: true },
    { name: 'decisions', label: 'Decisions', hint: 'X, because Y, one a line', list: true },
    { name: 'to', label: 'Handed to', hint: 'The agent that should take over', rare: true },
    { name: 'blockers', label: 'Blockers', hint: 'One a line', list: true, rare: true },
    { name: 'questions', label: 'Open questions', hint: 'One a line', list: true, rare: true },
    { name: 'commands', label: 'Commands', hint: 'One a line', list: true, rare: true },
    files,
  ],
  'dead-end': [
    { name: 'approach', label: 'What was tried', hint: 'The approach, in one sentence', required: true },
    { name: 'outcome', label: 'What happened', hint: 'Why it did not work', required: true },
    { ...files, hint: 'One path a line. The dead end is flagged when one changes' },
  ],
  memory: [
    text('Memory', 'Something that outlives this task and that the code does not say'),
    { name: 'category', label: 'Category', options: MEMORY_CATEGORIES, required: true },
    files,
  ],
  decision: [text('Decision', 'What was decided'), { name: 'reason', label: 'Reason', hint: 'Why' }, files],
  instruction: [text('Instruction', 'What every agent must or must not do'), files],
  procedure: [
    { name: 'route', label: 'Route', hint: 'What to do', required: true },
    { name: 'trap', label: 'Trap', hint: 'What goes wrong otherwise', required: true },
    { name: 'verify', label: 'Verify', hint: 'A command that checks it' },
    { name: 'layer', label: 'Layer', options: LAYERS, rare: true },
    { name: 'scope', label: 'Scope', options: SCOPES, rare: true },
    { name: 'evidence', label: 'Evidence', options: EVIDENCE, rare: true },
    files,
  ],
  note: [text('Note', 'What you just did or learned. The next checkpoint folds it in'), files],
};

/** The kinds on the Memory tab. */
export const MEMORY_KINDS = ['memory', 'decision', 'instruction', 'procedure', 'note'] as const;

/** A field as its box shows it. The further lines of a list's entry are indented. */
export function typedValue(value: unknown): string {
  if (Array.isArray(value)) return value.map((entry) => String(entry).replaceAll('\n', '\n  ')).join('\n');
  return typeof value === 'string' ? value : '';
}

/** Only the fields that were changed, so that what an agent wrote to the others meanwhile is kept. */
export function changedFields(
  fields: FormField[],
  before: Record<string, string>,
  after: Record<string, string>,
): Record<string, string | string[]> {
  const entries = (typed: string): string[] =>
    typed.split(/\n(?! {2})/).flatMap((entry) => entry.replaceAll('\n  ', '\n').trim() || []);
  const changed = fields.filter(({ name }) => (after[name] ?? '') !== (before[name] ?? ''));
  return Object.fromEntries(
    changed.map(({ name, list }) => [name, list ? entries(after[name] ?? '') : (after[name] ?? '')]),
  );
}
