import { newestFirst, type SessionSummary } from '../../core/history/summary.js';
import { Refusal } from '../../core/refusal.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { readCatalog } from './catalog.js';
import { isDamage } from './damage.js';
import { sessionFolder, type HasVault } from './layout.js';
import { readManifest, type Manifest } from './manifest.js';
import { readPieces } from './pieces.js';

/** Turn numbers, both included. */
export interface TurnRange {
  from?: number | undefined;
  to?: number | undefined;
}

const SHORTEST_PREFIX = 3;

export function listSessions(project: HasVault): SessionSummary[] {
  return [...readCatalog(project).values()].map(({ summary }) => summary).sort(newestFirst);
}

/** By Baton's id, the host's id, or the start of either where only one session has it. */
export function findSession(project: HasVault, reference: string): SessionSummary | null {
  const [match, another] = sessionsCalled(project, reference);
  return match && !another ? match : null;
}

export function requireSession(project: HasVault, reference: string): SessionSummary {
  const [match, ...others] = sessionsCalled(project, reference);
  if (!match) throw noSession(reference);
  if (!others.length) return match;
  const ids = [match, ...others.slice(0, 4)].map(({ id }) => id).join(', ');
  throw new Refusal('ambiguous_session', `Several sessions match "${reference}" (${ids}). Give more of the id.`);
}

function sessionsCalled(project: HasVault, reference: string): SessionSummary[] {
  const name = reference.trim().toLowerCase();
  const own = /^[0-9a-f]{8}$/.test(name) ? readManifest(project, name) : null;
  if (own) return [own.summary];
  const all = listSessions(project);
  const exact = all.filter(({ hostId }) => hostId?.toLowerCase() === name);
  if (exact.length || name.length < SHORTEST_PREFIX) return preferMain(exact);
  return preferMain(all.filter(({ id, hostId }) => id.startsWith(name) || hostId?.toLowerCase().startsWith(name)));
}

/** A subagent's id can begin with its parent's. */
function preferMain(matches: SessionSummary[]): SessionSummary[] {
  const parents = new Set(matches.filter(({ subagent }) => !subagent).map(({ hostId }) => hostId));
  return matches.filter(({ subagent, parentHostId }) => !(subagent && parentHostId && parents.has(parentHostId)));
}

function noSession(reference: string): Refusal {
  return new Refusal('no_session', `No session is called "${reference}". List them with \`baton sessions\`.`);
}

/** Reads only the pieces that hold `range`. Turns keep their numbers; compactions are those within the range. */
export function loadSession(project: HasVault, id: string, range: TurnRange = {}): StoredSession {
  for (;;) {
    const manifest = readManifest(project, id);
    if (!manifest) throw noSession(id);
    try {
      return loadFromManifest(project, manifest, range);
    } catch (error) {
      // A writer may have replaced a piece between the two reads.
      if (!isDamage(error) || readManifest(project, id)?.summary.revision === manifest.summary.revision) throw error;
    }
  }
}

export function loadFromManifest(
  project: HasVault,
  { summary, pieces }: Manifest,
  { from = 1, to = Infinity }: TurnRange = {},
): StoredSession {
  const wanted = pieces.filter((piece) => piece.to >= from && piece.from <= to);
  const { turns, compactions } = readPieces(sessionFolder(project, summary.id), wanted);
  return {
    ...summary,
    turns: turns.filter(({ index }) => index >= from && index <= to),
    compactions: compactions.filter(({ turn }) => Math.max(turn, 1) >= from && turn <= to),
  };
}
