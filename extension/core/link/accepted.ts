// Turns accepted changes into records.
import type { RecordDraft } from '../records/record.js';
import type { Change } from './diff.js';
import { entriesOf, entryLine, tagWords } from './entries.js';
import type { LinkState, Section } from './state.js';

const NOTE_LEADS: Partial<Record<Section, string>> = {
  summary: 'Summary',
  tasks: 'Task',
  verified: 'Reported as verified',
  openQuestions: 'Open question',
  sources: 'Source',
};

/** What outlasts a task. Another person's constraint is a memory, never one of this user's own instructions. */
function lastingRecord({ section, after: { text, detail, tag } }: Change): RecordDraft | null {
  if (section === 'deadEnds') return { kind: 'dead-end', approach: text, outcome: detail ?? '' };
  if (section === 'decisions') return { kind: 'decision', text, reason: detail || undefined };
  if (section !== 'constraints') return null;
  return { kind: 'memory', category: 'constraint', text: tag === 'must' ? text : `${tagWords(tag ?? '')}: ${text}` };
}

/** Progress comes back as notes: a new checkpoint would hide the work done here in the meantime. */
export function recordsFromChanges(changes: Change[]): RecordDraft[] {
  return changes.map(
    (change) =>
      lastingRecord(change) ?? {
        kind: 'note',
        text: `${NOTE_LEADS[change.section] ?? 'Note'}: ${entryLine(change.after)}`,
      },
  );
}

/** A handoff that is taken up for the first time becomes the checkpoint to resume from. */
export function recordsFromState(state: LinkState, changes: Change[]): RecordDraft[] {
  const titles = (...statuses: string[]): string[] =>
    state.tasks.filter(({ status }) => statuses.includes(status)).map(({ title }) => title);
  const checkpoint: RecordDraft = {
    kind: 'checkpoint',
    task: state.objective,
    intent: state.handoffNote || undefined,
    state: state.summary,
    next: titles('in_progress', 'todo').join('; ') || undefined,
    blockers: titles('blocked'),
    verified: state.verified,
    questions: state.openQuestions,
    files: state.files,
    // Another person's list of paths is no reason to read files here.
    fingerprints: {},
    notes: [
      ...titles('done').map((title) => `Done: ${title}`),
      ...state.findings,
      ...entriesOf(state, 'sources').map(entryLine),
    ],
  };
  return [...changes.flatMap((change) => lastingRecord(change) ?? []), checkpoint];
}
