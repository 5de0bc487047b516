import type { LineKind } from '../../extension/core/records/line.js';

export const KINDS: Record<LineKind, { name: string; icon: string }> = {
  checkpoint: { name: 'Checkpoint', icon: 'circle-large' },
  'dead-end': { name: 'Dead end', icon: 'circle-slash' },
  memory: { name: 'Memory', icon: 'bookmark' },
  decision: { name: 'Decision', icon: 'law' },
  instruction: { name: 'Instruction', icon: 'megaphone' },
  procedure: { name: 'Procedure', icon: 'list-ordered' },
  note: { name: 'Note', icon: 'note' },
  goal: { name: 'Goal', icon: 'target' },
  open: { name: 'Still open', icon: 'issues' },
  finding: { name: 'Finding', icon: 'lightbulb' },
  command: { name: 'Command', icon: 'terminal' },
  done: { name: 'Done', icon: 'pass' },
  context: { name: 'Other', icon: 'comment' },
  verified: { name: 'Verified', icon: 'pass' },
  blocker: { name: 'Blocker', icon: 'error' },
  question: { name: 'Question', icon: 'question' },
  next: { name: 'Next step', icon: 'arrow-right' },
};

export const MINED_KINDS = [
  'instruction',
  'dead-end',
  'decision',
  'goal',
  'open',
  'finding',
  'command',
  'done',
  'context',
] as const;

export const kindOptions = (kinds: readonly LineKind[]): Record<string, string> =>
  Object.fromEntries(kinds.map((kind) => [kind, KINDS[kind].name]));
