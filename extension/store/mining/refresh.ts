// Keeps each session's mined items, and the project's digest of them, in step with the history.
import type { SessionSummary } from '../../core/history/summary.js';
import { carry, type DatedItem } from '../../core/mining/carry.js';
import { unlessDamaged } from '../history/damage.js';
import type { HasVault } from '../history/layout.js';
import { findSession, listSessions, requireSession } from '../history/sessions.js';
import {
  cachedItems,
  cacheItems,
  readDigest,
  readVerdicts,
  withMiningLock,
  writeDigest,
  writeVerdicts,
} from './files.js';

/** A fork's copied turns are carried by the session that they came from. */
function carryFrom(digest: DatedItem[], { id, inherited }: SessionSummary, items: DatedItem[]): DatedItem[] {
  return carry(
    digest,
    id,
    items.filter(({ turn }) => turn > (inherited?.turns ?? 0)),
  );
}

function digestOfCaches(project: HasVault, without?: string): DatedItem[] {
  return listSessions(project)
    .filter(({ id }) => id !== without)
    .reduce<DatedItem[]>((digest, summary) => carryFrom(digest, summary, cachedItems(project, summary) ?? []), []);
}

/** Sessions mined between two writes of the digest. */
const BATCH = 50;

async function mineBatch(project: HasVault, summaries: SessionSummary[]): Promise<void> {
  const { mineStored } = await import('./stretches.js');
  const mined = summaries.map((summary) => ({ summary, items: unlessDamaged(() => mineStored(project, summary)) }));
  await withMiningLock(project, () => {
    // A session may have grown or been forgotten meanwhile.
    const current = mined.flatMap(({ summary, items }) =>
      items && findSession(project, summary.id)?.revision === summary.revision ? { summary, items } : [],
    );
    const before = readDigest(project);
    const digest = current.reduce(
      (sum, { summary, items }) => carryFrom(sum, summary, items),
      before ?? digestOfCaches(project),
    );
    if (JSON.stringify(digest) !== JSON.stringify(before)) writeDigest(project, digest);
    // The caches go last: once one is there, nothing mines its revision again.
    for (const { summary, items } of current) cacheItems(project, summary, items);
  });
}

/** Mines those of the sessions that have changed since they were last mined. */
export async function mineSessions(project: HasVault, ids: string[]): Promise<void> {
  const stale = ids.flatMap((id) => findSession(project, id) ?? []).filter((summary) => !cachedItems(project, summary));
  while (stale.length) await mineBatch(project, stale.splice(0, BATCH));
}

/** The session's items as mined, before any verdict. */
export async function mineSession(project: HasVault, id: string): Promise<DatedItem[]> {
  const summary = requireSession(project, id);
  const cached = cachedItems(project, summary);
  if (cached) return cached;
  await mineBatch(project, [summary]);
  // There is no cache if the disk refused it, or if the session changed again.
  return cachedItems(project, summary) ?? (await import('./stretches.js')).mineStored(project, summary);
}

/** Mines every session that lacks its items, and makes the digest anew. */
export async function catchUpMining(project: HasVault): Promise<void> {
  const ids = listSessions(project).map(({ id }) => id);
  if (!ids.length) return;
  await mineSessions(project, ids);
  await withMiningLock(project, () => writeDigest(project, digestOfCaches(project)));
}

/** Removes the session's quotations. An older item that one of them had replaced comes back. */
export async function forgetMined(project: HasVault, id: string): Promise<void> {
  await withMiningLock(project, () => {
    const verdicts = readVerdicts(project);
    const others = verdicts.filter(({ item }) => item.session !== id);
    if (others.length < verdicts.length) writeVerdicts(project, others);
    if (readDigest(project)?.some(({ session }) => session === id) !== false)
      writeDigest(project, digestOfCaches(project, id));
  });
}
