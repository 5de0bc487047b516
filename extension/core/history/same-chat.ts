// Whether two transcripts are of one chat. A wrong "no" costs a duplicate and a wrong "yes" hides turns, so the more
// a merge would replace, the more shared text it takes.
import type { Format } from '../transcript/session.js';
import type { Identity, Outline } from './outline.js';
import { findOverlap, sizeOf, type Overlap } from './overlap.js';

/** Letters of shared turns that join the end of one transcript to the start of the other. */
const LETTERS_TO_JOIN = 40;
/** Shared replies, or fewer with enough letters, that tell an undo from two chats that begin alike. */
const REPLIES_TO_PART = 4;
const LETTERS_TO_PART = 120;
const LANDMARK_CANDIDATES = 6;

const hostOf = (format: Format): string => format.replace(/-(?:log|export|copy)$/, '');

/** Whether their hosts and ids leave it open. SpecStory records the chats of many hosts. */
export function mayBeSameChat(a: Identity, b: Identity): boolean {
  if (a.format === b.format) return !a.hostKey || !b.hostKey || a.hostKey === b.hostKey;
  const hosts = [a, b].map(({ format }) => hostOf(format).replace('windsurf', 'antigravity'));
  return hosts[0] === hosts[1] || hosts.includes('specstory');
}

export function hasSameHostId(a: Identity, b: Identity): boolean {
  return a.hostKey !== null && a.hostKey === b.hostKey && mayBeSameChat(a, b);
}

/** The shared run, where it shows that both are one chat. */
export function sameChatOverlap(stored: Outline, incoming: Outline): Overlap | null {
  const overlap = mayBeSameChat(stored, incoming) ? findOverlap(stored, incoming) : null;
  if (!overlap) return null;
  const { storedStart, incomingStart, length } = overlap;
  const shared = incoming.marks.slice(incomingStart, incomingStart + length);
  const replies = shared.filter(({ role }) => role === 'assistant');
  const letters = (marks: typeof shared): number => marks.reduce((sum, mark) => sum + sizeOf(mark), 0);
  const reachesAnEnd = storedStart + length === stored.marks.length || incomingStart + length === incoming.marks.length;
  // A transcript that lost its beginning may open with a scrap of a turn.
  const reachesAStart = Math.min(storedStart, incomingStart) <= (storedStart === incomingStart ? 0 : 1);

  if (reachesAnEnd && !storedStart && !incomingStart) return overlap;
  if (reachesAnEnd && reachesAStart && replies.length && letters(shared) >= LETTERS_TO_JOIN) return overlap;
  const isUndo = replies.length >= REPLIES_TO_PART || (replies.length >= 2 && letters(replies) >= LETTERS_TO_PART);
  return isUndo && (reachesAStart || letters(replies) >= LETTERS_TO_PART) ? overlap : null;
}

/** The few sessions worth comparing turn by turn: those with the most landmarks among the incoming turns. */
export function likeliest<T extends { landmarks: string }>(candidates: T[], incoming: Outline): T[] {
  const keys = new Set(incoming.marks.map(({ key }) => key));
  return candidates
    .map((candidate) => ({ candidate, hits: candidate.landmarks.split(' ').filter((key) => keys.has(key)).length }))
    .filter(({ hits }) => hits)
    .sort((a, b) => b.hits - a.hits)
    .slice(0, LANDMARK_CANDIDATES)
    .map(({ candidate }) => candidate);
}
