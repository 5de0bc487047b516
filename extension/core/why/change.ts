// A change is all that one turn did to one file.
import type { Format } from '../transcript/session.js';
import type { Claim } from './blame.js';
import type { ExplainedEdit } from './edit.js';

export interface FileEdit extends ExplainedEdit {
  /** The file's name at the time. */
  path: string;
  /** The turn's time, else the session's. */
  at: string;
  /** Of the session. */
  title: string;
  format: Format;
  subagent: boolean;
}

/** Its `reason` is that of the edit that wrote most of what is still in the file. */
export interface Change extends Omit<FileEdit, 'written' | 'replaced' | 'whole' | 'step'> {
  /** Positions of its edits among the file's. */
  edits: number[];
  /** Lines of today's file that it wrote. */
  lines: number;
}

export function asChange(edit: FileEdit, edits: number[], lines: number): Change {
  const { session, turn, timestamp, at, path, title, format, subagent, certain, deleted, request, reason } = edit;
  return {
    session,
    turn,
    timestamp,
    at,
    path,
    title,
    format,
    subagent,
    certain,
    deleted,
    request,
    reason,
    edits,
    lines,
  };
}

/** Newest first. */
export function changesOf(edits: FileEdit[], claims: (Claim | null)[]): Change[] {
  const lines = edits.map(() => 0);
  for (const claim of claims) if (claim) lines[claim.edit] = (lines[claim.edit] ?? 0) + 1;
  const turns = new Map<string, { edit: FileEdit; position: number; count: number }[]>();
  edits.forEach((edit, position) => {
    const key = `${edit.session} ${edit.turn}`;
    turns.set(key, [...(turns.get(key) ?? []), { edit, position, count: lines[position] ?? 0 }]);
  });
  return [...turns.values()].reverse().map((own) => {
    const telling = ({ edit, count }: (typeof own)[number]): number => (edit.reason ? count + 1 : 0);
    const lead = own.reduce((a, b) => (telling(b) > telling(a) ? b : a));
    const total = own.reduce((sum, { count }) => sum + count, 0);
    const whole = {
      ...lead.edit,
      certain: own.some(({ edit }) => edit.certain),
      deleted: own.at(-1)?.edit.deleted ?? false,
    };
    return asChange(
      whole,
      own.map(({ position }) => position),
      total,
    );
  });
}

/** What is still in the file before what is not, what is certain before what is likely, and then the newest. */
export function byRelevance(changes: Change[]): Change[] {
  const rank = ({ lines, certain }: Change): number => 2 * Math.sign(lines) + Number(certain);
  return [...changes].sort((a, b) => rank(b) - rank(a));
}
