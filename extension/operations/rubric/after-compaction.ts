// For the hook that follows a compaction.
import { statSync } from 'node:fs';
import { Refusal } from '../../core/refusal.js';
import type { Check } from '../../core/rubric/audit.js';
import { giveBack } from '../../core/rubric/give-back.js';
import { quotedIn } from '../../core/rubric/inert.js';
import { ingestFile } from '../../store/history/ingest.js';
import { findSession, loadSession } from '../../store/history/sessions.js';
import type { Project } from '../../store/project/project.js';
import { readConfirmed } from '../../store/rubric/saved.js';
import { mainSession } from '../handoff/source.js';
import { checkCompaction } from './checks.js';

/** A log that Baton has never read is left alone above this size: the host would not wait for it. */
const LARGEST_UNREAD = 16 * 2 ** 20;
/** Some hosts call only at the next prompt, by when the compaction lies an exchange back. */
const RECENT_TURNS = 2;

export interface Losses {
  session: string;
  /** The framed record of what was lost, without what `shown` already says. */
  text(budget: number, shown?: string): string;
}

/** A log that cannot be read leaves the session as the history holds it. */
function unlessRefusal(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

/** Reads what is new in the transcript, and audits the compaction that has just happened. */
export async function lossesOf(
  project: Project,
  hostId: string | null,
  transcript: string | null,
): Promise<Losses | null> {
  const known = hostId ? findSession(project, hostId) : null;
  const bytes = transcript ? (statSync(transcript, { throwIfNoEntry: false })?.size ?? 0) : 0;
  const read =
    transcript && bytes && (known || bytes <= LARGEST_UNREAD)
      ? await ingestFile(project, transcript).catch(unlessRefusal)
      : null;
  const summary = mainSession(read?.sessions ?? []) ?? known;
  if (!summary) return null;

  const session = loadSession(project, summary.id);
  const count = session.compactions.length;
  const last = session.compactions.at(-1);
  // A host may call before it has logged the compaction. An earlier one's summary must not stand in for it.
  const isLogged =
    last && last.turn >= session.turns.length - RECENT_TURNS && !readConfirmed(project, session.id, count + 1);
  const { checks } = await checkCompaction(project, session, isLogged ? count : count + 1);
  const isNews = (shown: string) => (check: Check) => check.kind === 'anchor' || !shown.includes(quotedIn(check.text));
  return {
    session: session.id,
    text: (budget, shown = '') => giveBack(checks.filter(isNews(shown)), Boolean(isLogged && last.summary), budget),
  };
}
