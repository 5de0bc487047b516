import { newestItemFirst, type DatedItem } from '../../core/mining/carry.js';
import { repeats } from '../../core/mining/repeats.js';
import { applyVerdicts } from '../../core/mining/verdicts.js';
import type { HasVault } from '../history/layout.js';
import { findSession } from '../history/sessions.js';
import { cachedItems, readDigest, readVerdicts } from './files.js';

const travels = ({ kind, pinned }: DatedItem): boolean =>
  kind === 'instruction' || kind === 'dead-end' || pinned === true;

/**
 * Mined items with their verdicts applied. Without `session`: those that outlast their sessions, newest first.
 * With it: that session's own, then what other sessions carry to it. Mines nothing and writes nothing.
 */
export function minedItems(project: HasVault, { session }: { session?: string | undefined } = {}): DatedItem[] {
  const verdicts = readVerdicts(project);
  const vouched = verdicts.flatMap(({ item, removed }) => (removed ? [] : item));
  const lasting = applyVerdicts([...(readDigest(project) ?? []), ...vouched], verdicts).sort(newestItemFirst);
  const summary = session === undefined ? null : findSession(project, session);
  if (session === undefined) return lasting;

  const cached = (summary && cachedItems(project, summary)) ?? [];
  const own = applyVerdicts(
    [
      ...cached,
      ...lasting.filter((item) => item.session === summary?.id && (!cached.length || item.verdict || item.pinned)),
    ],
    verdicts,
  );
  const ownTravelling = own.filter(travels);
  const carried = lasting.filter(
    (item) => item.session !== summary?.id && travels(item) && !ownTravelling.some((other) => repeats(item, other)),
  );
  return [...own, ...carried];
}
