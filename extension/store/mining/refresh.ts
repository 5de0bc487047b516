// Keeps each session's mined items, and the project's digest of them, in step with the history.
import type { SessionSummary } from '../../core/history/summary.js';
import { carry, type DatedItem } from '../../core/mining/carry.js';
import { unlessDamaged } from '../history/damage.js';
import type { HasVault } from '../history/layout.js';
import { readSessionCache, writeSessionCache } from '../history/session-cache.js';
import { findSession, listSessions, loadSession, requireSession } from '../history/sessions.js';
import {
  itemsSchema,
  readDigest,
  readVerdicts,
  SESSION_CACHE,
  withMiningLock,
  writeDigest,
  writeVerdicts,
} from './files.js';

const cachedItems = (project: HasVault, summary: SessionSummary): DatedItem[] | null =>
  readSessionCache(project, summary, SESSION_CACHE, itemsSchema);

async function loadMiner(project: HasVault): Promise<(summary: SessionSummary) => DatedItem[]> {
  const { mine } = await import('../../core/mining/mine.js');
  return ({ id, updatedAt }) =>
    mine(loadSession(project, id)).map((item) => ({ ...item, at: item.timestamp ?? updatedAt }));
}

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

/** The session's items as mined, before any verdict. It is mined only if it has changed. */
export async function mineSession(project: HasVault, id: string): Promise<DatedItem[]> {
  const summary = requireSession(project, id);
  const cached = cachedItems(project, summary);
  if (cached) return cached;
  const items = (await loadMiner(project))(summary);
  await withMiningLock(project, () => {
    // The session may have grown or been forgotten meanwhile.
    if (findSession(project, summary.id)?.revision !== summary.revision) return;
    const before = readDigest(project);
    const digest = carryFrom(before ?? digestOfCaches(project), summary, items);
    if (JSON.stringify(digest) !== JSON.stringify(before)) writeDigest(project, digest);
    // The cache goes last: once it is there, nothing mines this revision again.
    writeSessionCache(project, summary, SESSION_CACHE, items);
  });
  return items;
}

/** Mines every session that lacks its items, and makes the digest anew. */
export async function catchUpMining(project: HasVault): Promise<void> {
  const sessions = listSessions(project);
  if (!sessions.length) return;
  const mine = await loadMiner(project);
  for (const summary of sessions) {
    const items = cachedItems(project, summary) ? null : unlessDamaged(() => mine(summary));
    if (items) writeSessionCache(project, summary, SESSION_CACHE, items);
  }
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
