import { ACTIVE_MS, type LiveSession } from '../../core/history/live.js';
import { Refusal } from '../../core/refusal.js';
import { counted } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { setting, turnOff } from '../shell/settings.js';
import type { RubricView } from './view.js';

const OFFERED = 'offeredAudits';
const REMEMBERED = 200;
/** A host may log the summary a moment after the compaction itself. */
const LOOKS = 3;

/** Watches for a session's context to shrink, and offers the audit of a new compaction that lost something. */
export function offerAudits({ shell, follower }: Editor, view: RubricView): void {
  const watched = new Map<string, { tokens: number; looks: number }>();

  async function offer({ session, title }: LiveSession): Promise<void> {
    const audit = await shell.call('storedAudit', { session }, { long: true }).catch(unlessUncompacted);
    if (!audit?.lost.length || (audit.timestamp && Date.now() - Date.parse(audit.timestamp) > ACTIVE_MS)) return;
    const key = `${session} ${audit.compaction}`;
    const offered = shell.context.globalState.get<string[]>(OFFERED, []);
    if (offered.includes(key)) return;
    void shell.context.globalState.update(OFFERED, [key, ...offered].slice(0, REMEMBERED));
    shell.tell(`The compaction of “${title}” lost ${counted(audit.lost.length, 'item')}.`, {
      'Show Audit': () => view.show({ session, tab: 'audit' }),
      'Don’t Offer Again': () => turnOff('baton.rubric.offerAudit'),
    });
  }

  function review(): void {
    for (const live of follower.sessions.filter(({ active }) => active)) {
      const before = watched.get(live.session);
      const looks = before && live.tokens < before.tokens ? LOOKS : (before?.looks ?? 0);
      watched.set(live.session, { tokens: live.tokens, looks: Math.max(looks - 1, 0) });
      if (looks && setting<boolean>('baton.rubric.offerAudit')) shell.background(() => offer(live));
    }
  }

  shell.own(follower.onDidChange(review));
}

function unlessUncompacted(error: unknown): null {
  if (error instanceof Refusal && error.reason === 'no_compaction') return null;
  throw error;
}
