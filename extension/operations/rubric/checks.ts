// What had to survive a compaction, and whether it did.
import { auditSummary, type Check, type Instruction } from '../../core/rubric/audit.js';
import { beforeCompaction } from '../../core/rubric/in-context.js';
import { locatorIn } from '../../core/rubric/mention.js';
import { standingInstructions } from '../../core/rubric/mined-items.js';
import type { StoredSession } from '../../core/transcript/session.js';
import type { Project } from '../../store/project/project.js';
import { statedLines } from '../../store/records/stated.js';
import { readConfirmed } from '../../store/rubric/saved.js';
import { draftFor, ownMined } from './steps.js';

const MOST_INSTRUCTIONS = 10;

export interface Checked {
  checks: Check[];
  /** False when nobody confirmed a rubric, and the one that Baton would have drafted stands in. */
  confirmed: boolean;
}

/** `number` counts from 1, and may be that of a compaction which the log does not show yet. */
export async function checkCompaction(project: Project, session: StoredSession, number: number): Promise<Checked> {
  const compaction = session.compactions[number - 1];
  const before = beforeCompaction(session, number);
  const mined = (await ownMined(project, session.id)).filter(({ turn }) => turn <= before.turns.length);
  const confirmed = readConfirmed(project, session.id, number);
  const rubric = confirmed ?? draftFor(project, before, mined).rubric;
  const isEarlier = (at: string | null): boolean =>
    !at || !compaction?.timestamp || Date.parse(at) <= Date.parse(compaction.timestamp);
  const instructions: Instruction[] = [
    ...statedLines(project, {})
      .filter(({ kind, at }) => kind === 'instruction' && isEarlier(at))
      .map(({ text }) => ({ text, turn: null })),
    ...standingInstructions(mined)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_INSTRUCTIONS),
  ];
  return {
    checks: auditSummary(compaction?.summary ?? null, rubric, instructions, locatorIn(before)),
    confirmed: confirmed !== null,
  };
}
