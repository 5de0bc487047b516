import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import type { Check } from '../../core/rubric/audit.js';
import { checkLine, giveBack } from '../../core/rubric/give-back.js';
import { counted } from '../../core/text/display.js';
import { agentName } from '../../core/transcript/agents.js';
import { loadSession, requireSession } from '../../store/history/sessions.js';
import type { Project } from '../../store/project/project.js';
import { resolveSession, sourceFields } from '../handoff/source.js';
import { defineOperation, receipt } from '../operation.js';
import { checkCompaction } from './checks.js';

const RESTORE_BUDGET = 2000;

export interface Audit {
  session: string;
  title: string;
  /** Which of the session's compactions, from 1. */
  compaction: number;
  compactions: number;
  turn: number;
  timestamp: string | null;
  /** False where the host keeps no readable summary. Nothing is then known to be lost or to have survived. */
  readable: boolean;
  agent: string;
  confirmed: boolean;
  lost: Check[];
  survived: Check[];
  unchecked: Check[];
  /** What to paste into the chat. Empty when there is nothing to give back. */
  restore: string;
}

async function auditOf(project: Project, id: string, asked?: number): Promise<Audit> {
  const session = loadSession(project, id);
  const compactions = session.compactions.length;
  const number = asked ?? compactions;
  const compaction = session.compactions[number - 1];
  if (!compaction) {
    const fix = compactions ? `Choose one from 1 to ${compactions}.` : 'Audit it after its next compaction.';
    throw new Refusal('no_compaction', `Session ${id} shows ${counted(compactions, 'compaction')}. ${fix}`);
  }
  const { checks, confirmed } = await checkCompaction(project, session, number);
  const readable = Boolean(compaction.summary);
  const missing = checks.filter(({ survived }) => !survived);
  return {
    session: id,
    title: requireSession(project, id).title,
    compaction: number,
    compactions,
    turn: compaction.turn,
    timestamp: compaction.timestamp,
    readable,
    agent: agentName(session.format),
    confirmed,
    lost: readable ? missing : [],
    survived: checks.filter(({ survived }) => survived),
    unchecked: readable ? [] : missing,
    restore: giveBack(checks, readable, RESTORE_BUDGET),
  };
}

const compaction = z.int().min(1).optional().describe("Which of the session's compactions, from 1. Default: the last.");

export const audit = defineOperation({
  summary:
    "Show what a compaction lost. Compares its summary with the rubric's anchors and the standing instructions, and prints what to paste back.",
  readOnly: false,
  input: z.object({ ...sourceFields, compaction }),
  commandLine: { examples: ['audit', 'audit --session 3fa9c21b --compaction 2'] },
  async run({ compaction, ...source }, context) {
    const found = await auditOf(context.project, (await resolveSession(source, context)).id, compaction);
    const { lost, survived, readable } = found;
    const result = readable
      ? `${lost.length} of ${counted(lost.length + survived.length, 'item')} lost`
      : 'no summary to read';
    return { receipt: receipt(`compaction ${found.compaction} of session ${found.session}: ${result}`), ...found };
  },
  render({ receipt, readable, agent, confirmed, lost, survived, restore }, { faint, strong }) {
    const list = (title: string, lines: string[]): string[] => (lines.length ? ['', strong(title), ...lines] : []);
    const cited = (check: Check): string => `  ${checkLine(check)}${check.turn ? faint(` (turn ${check.turn})`) : ''}`;
    return [
      receipt,
      ...(readable ? [] : [`This transcript from ${agent} holds no readable summary, so nothing can be checked.`]),
      faint(
        confirmed
          ? 'Items are from the confirmed rubric.'
          : 'No rubric was confirmed, so items are from the one Baton would have drafted.',
      ),
      ...list('Lost', lost.map(cited)),
      ...list(
        'Survived',
        survived.map((check) => cited({ ...check, context: '' })),
      ),
      ...list('Paste this into the chat to give them back:', restore ? ['', restore] : []),
    ].join('\n');
  },
});

export const storedAudit = defineOperation({
  summary: 'The audit of a session as the history holds it.',
  readOnly: true,
  input: z.object({ session: z.string().min(1).describe("The session's id."), compaction }),
  run: ({ session, compaction }, { project }) => auditOf(project, requireSession(project, session).id, compaction),
});
