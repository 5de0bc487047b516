// Finds the stored session, or the forgotten one, that an incoming transcript belongs to.
import { existsSync } from 'node:fs';
import { identityOf, landmarksOf, markOf, outlineOf, type Outline } from '../../core/history/outline.js';
import { findOverlap, type Overlap } from '../../core/history/overlap.js';
import { hasSameHostId, likeliest, mayBeSameChat, sameChatOverlap } from '../../core/history/same-chat.js';
import type { SessionSummary } from '../../core/history/summary.js';
import type { Session, StoredSession, Turn } from '../../core/transcript/session.js';
import { readCatalog } from './catalog.js';
import { unlessDamaged } from './damage.js';
import { isForgotten, listTombstones, type Tombstone } from './forgotten.js';
import { digest, sessionFolder, type HasVault } from './layout.js';
import { readManifest, type Entry, type Manifest } from './manifest.js';
import { loadFromManifest } from './sessions.js';

export type Recognition =
  | { kind: 'new'; id: string }
  | { kind: 'forgotten' }
  | { kind: 'known'; manifest: Manifest; stored: StoredSession; overlap: Overlap | null };

const ID_LENGTH = 8;

export function recognise(project: HasVault, session: Session): Recognition {
  const identity = identityOf(session);
  let outline: Outline | undefined;
  // Most logs are recognised by their id alone, and hashing their text would be wasted.
  const incoming = (): Outline => (outline ??= outlineOf(session));
  const isOpen = (other: typeof identity): boolean => mayBeSameChat(other, identity);

  const tombstones = listTombstones(project).filter((each) => isOpen(each) && !hasResumed(each, session));
  if (tombstones.some((tombstone) => hasSameHostId(tombstone, identity))) return { kind: 'forgotten' };
  const entries = [...readCatalog(project).values()].filter(({ summary }) => isOpen(identityOf(summary)));
  const namesake = entries.find(({ summary }) => hasSameHostId(identityOf(summary), identity));

  let best: Extract<Recognition, { kind: 'known' }> | null = null;
  for (const { summary } of namesake ? [namesake] : candidates(entries, incoming)) {
    const manifest = unlessDamaged(() => readManifest(project, summary.id));
    const stored = manifest && unlessDamaged(() => loadFromManifest(project, manifest));
    if (!manifest || !stored) {
      // A damaged session is replaced by a transcript that holds it whole.
      if (namesake || manifest?.landmarks === landmarksOf(session.turns)) return { kind: 'new', id: summary.id };
      continue;
    }
    const overlap = (namesake ? findOverlap : sameChatOverlap)(outlineOf(stored), incoming());
    if (namesake || (overlap?.length ?? 0) > (best?.overlap?.length ?? 0))
      best = { kind: 'known', manifest, stored, overlap };
  }
  if (best && isForgotten(project, best.stored.id)) return { kind: 'forgotten' };
  if (namesake && best) return best;
  const buried = candidates(tombstones, incoming).map((each) => sameChatOverlap(each, incoming())?.length ?? 0);
  if (Math.max(0, ...buried) > (best?.overlap?.length ?? 0)) return { kind: 'forgotten' };
  return best ?? { kind: 'new', id: newId(project, identity.hostKey ?? seedOf(session)) };
}

function hasResumed({ expired, marks }: Tombstone, { turns }: Session): boolean {
  const [then, now] = [marks.at(-1)?.timestamp, turns.at(-1)?.timestamp];
  return expired && (then && now ? Date.parse(now) > Date.parse(then) : turns.length > marks.length);
}

function candidates<T extends Pick<Entry, 'landmarks'>>(all: T[], incoming: () => Outline): T[] {
  return all.length ? likeliest(all, incoming()) : [];
}

function openingOf(turns: Turn[]): string {
  return turns
    .slice(0, 2)
    .map((turn) => markOf(turn).key)
    .join(' ');
}

const seedOf = ({ turns }: Session): string => `${openingOf(turns)} ${turns[0]?.timestamp ?? ''}`;

/** The same chat gets the same id on every machine. A folder with no sound manifest is taken over. */
function newId(project: HasVault, seed: string): string {
  for (let attempt = 0; ; attempt++) {
    const id = digest(attempt ? `${seed} ${attempt}` : seed, ID_LENGTH);
    const isTaken = existsSync(sessionFolder(project, id)) && unlessDamaged(() => readManifest(project, id));
    if (!isTaken && !isForgotten(project, id)) return id;
  }
}

/** A fork is a session of its own whose first turns are another's, down to their times. */
export function findInheritance(project: HasVault, id: string, session: Session): SessionSummary['inherited'] {
  const startedAt = session.turns[0]?.timestamp;
  if (!startedAt) return null;
  let best: SessionSummary['inherited'] = null;
  for (const { summary, landmarks } of readCatalog(project).values()) {
    if (summary.id === id || summary.startedAt !== startedAt || summary.format !== session.format) continue;
    if (!landmarks.startsWith(openingOf(session.turns))) continue;
    const manifest = readManifest(project, summary.id);
    const theirs = (manifest && unlessDamaged(() => loadFromManifest(project, manifest).turns)) ?? [];
    const parting = session.turns.findIndex((turn, at) => !isCopy(turn, theirs[at]));
    const turns = parting < 0 ? session.turns.length : parting;
    if (turns > (best?.turns ?? 0)) best = { session: summary.id, turns };
  }
  return best;
}

function isCopy(turn: Turn, other: Turn | undefined): boolean {
  return other?.timestamp === turn.timestamp && other.text === turn.text && other.edits.length === turn.edits.length;
}
