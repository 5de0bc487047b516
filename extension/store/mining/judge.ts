import type { DatedItem } from '../../core/mining/carry.js';
import { judged, type Verdict } from '../../core/mining/verdicts.js';
import { Refusal } from '../../core/refusal.js';
import type { HasVault } from '../history/layout.js';
import { listSessions } from '../history/sessions.js';
import { cachedItems, readDigest, readVerdicts, withMiningLock, writeVerdicts } from './files.js';

function requireItem(project: HasVault, id: string): DatedItem {
  const among = (items: DatedItem[] | null): DatedItem | undefined => items?.find((item) => item.id === id);
  let item = among(readVerdicts(project).map((verdict) => verdict.item)) ?? among(readDigest(project));
  for (const summary of item ? [] : listSessions(project)) {
    item ??= among(cachedItems(project, summary));
  }
  if (item) return item;
  throw new Refusal('no_item', `No mined item is called "${id}". List them with \`baton mined list\`.`);
}

/** Changes an item's verdict, and returns the item as that leaves it. */
export async function judge(project: HasVault, id: string, change: (verdict: Verdict) => Verdict): Promise<DatedItem> {
  const item = requireItem(project, id);
  return withMiningLock(project, () => {
    const verdicts = readVerdicts(project);
    const verdict = change(verdicts.find((each) => each.item.id === id) ?? { item });
    const stands = verdict.confirmed || verdict.pinned || verdict.edit || verdict.removed;
    writeVerdicts(project, [...verdicts.filter((each) => each.item.id !== id), ...(stands ? [verdict] : [])]);
    return judged(verdict);
  });
}
