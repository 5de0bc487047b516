import { tailOf } from '../../hosts/discovery/peek.js';
import { isFirstTime } from '../../hosts/hooks/once.js';
import { finishInterruptedHandoff } from '../../store/handoffs/recover.js';
import { findSession } from '../../store/history/sessions.js';
import { resumeText } from '../records/resume.js';
import type { HookCall } from './hook.js';

const RECENT_BYTES = 2 ** 20;

async function brief({ project, host, payload }: HookCall, afterCompaction: boolean): Promise<string | null> {
  await finishInterruptedHandoff(project);
  // After a compaction the agent needs its own work back, not that of whichever session stopped last.
  const own = afterCompaction && payload.session ? findSession(project, payload.session) : null;
  const { text, empty } = resumeText(project, { budget: host.injectionBudget, session: own?.id });
  return empty ? null : text;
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
