import { tokenCost } from '../../core/text/tokens.js';
import { tailOf } from '../../hosts/discovery/peek.js';
import { isFirstTime } from '../../hosts/hooks/once.js';
import { finishInterruptedHandoff } from '../../store/handoffs/recover.js';
import { findSession } from '../../store/history/sessions.js';
import { asRefusal } from '../perform.js';
import { resumeText } from '../records/resume.js';
import type { Losses } from '../rubric/after-compaction.js';
import type { HookCall } from './hook.js';

const RECENT_BYTES = 2 ** 20;
/** Of a host's injection budget, what a compaction lost may take up this share. */
const LOSSES_SHARE = 0.4;

/** An audit that fails must not cost the agent its briefing. */
async function auditCompaction({ project, host, payload: { session, transcript } }: HookCall): Promise<Losses | null> {
  try {
    const { lossesOf } = await import('../rubric/after-compaction.js');
    return await lossesOf(project, session, transcript && (host.bestLog?.(transcript) ?? transcript));
  } catch (error) {
    console.error(`baton: ${asRefusal(error).message}`);
    return null;
  }
}

async function brief(call: HookCall, afterCompaction: boolean): Promise<string | null> {
  const { project, host, payload } = call;
  await finishInterruptedHandoff(project);
  const losses = afterCompaction ? await auditCompaction(call) : null;
  // After a compaction the agent needs its own work back, not that of whichever session stopped last.
  const own =
    losses?.session ?? (afterCompaction && payload.session ? findSession(project, payload.session)?.id : undefined);
  const lost = losses?.text(Math.floor(host.injectionBudget * LOSSES_SHARE));
  const room = lost ? tokenCost(lost) : 0;
  const { text, empty } = resumeText(project, { budget: host.injectionBudget - (room && room + 2), session: own });
  return [losses?.text(room, text), empty ? '' : text].filter(Boolean).join('\n\n') || null;
}

/** Whether the log shows a compaction that the session has not been briefed after. */
function isNewlyCompacted({ project, host, payload: { session, transcript } }: HookCall): boolean {
  const sign = host.compactionSign && transcript && tailOf(transcript, RECENT_BYTES).match(host.compactionSign)?.at(-1);
  return Boolean(sign && session && isFirstTime(project, session, sign));
}

export function briefAtStart(call: HookCall): Promise<string | null> {
  const { project, host, payload } = call;
  if (host.compactionSign && payload.session) isFirstTime(project, payload.session, 'start');
  return brief(call, payload.afterCompaction || isNewlyCompacted(call));
}

/** Before a prompt: stands in for a start event that did not fire, and for the one after a compaction. */
export async function briefIfDue(call: HookCall): Promise<string | null> {
  const { project, payload } = call;
  const unstarted = payload.session !== null && isFirstTime(project, payload.session, 'start');
  const compacted = isNewlyCompacted(call);
  return unstarted || compacted ? brief(call, compacted) : null;
}
