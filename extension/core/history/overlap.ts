import type { Mark, Outline } from './outline.js';

/** A run of turns that two transcripts share. Positions count from 0. */
export interface Overlap {
  storedStart: number;
  incomingStart: number;
  length: number;
}

/** A turn that recurs more often, such as "continue", says nothing about where two transcripts line up. */
const MOST_REPEATS = 8;
const SHIFTS_TRIED = 3;
/** The share of the shorter reply that the longer must hold. Two formats render one reply differently. */
const SHARE = { sameFormat: 0.9, otherFormat: 0.5 };

/** The longest run of turns that both hold, or null. Takes linear time. */
export function findOverlap(stored: Outline, incoming: Outline): Overlap | null {
  let best: Overlap | null = null;
  for (const shift of likelyShifts(stored.marks, incoming.marks)) {
    for (const run of runsAt(stored, incoming, shift)) if (run.length > (best?.length ?? 0)) best = run;
  }
  return best;
}

function likelyShifts(stored: Mark[], incoming: Mark[]): Set<number> {
  const places = new Map<string, number[]>();
  stored.forEach(({ key }, at) => places.get(key)?.push(at) ?? places.set(key, [at]));
  const votes = new Map<number, number>();
  incoming.forEach(({ key }, at) => {
    const found = places.get(key) ?? [];
    if (found.length <= MOST_REPEATS)
      for (const place of found) votes.set(place - at, (votes.get(place - at) ?? 0) + 1);
  });
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).map(([shift]) => shift);
  return new Set([0, ...ranked.slice(0, SHIFTS_TRIED)]);
}

function* runsAt(stored: Outline, incoming: Outline, shift: number): Generator<Overlap> {
  const sameFormat = stored.format === incoming.format;
  const agrees = incoming.marks.map((mark, at) => {
    const other = stored.marks[at + shift];
    const isEdge = !at || !(at + shift) || at === incoming.marks.length - 1 || at + shift === stored.marks.length - 1;
    if (!other) return false;
    const isCut =
      (at === incoming.marks.length - 1 && begins(other, mark)) ||
      (other === stored.marks.at(-1) && begins(mark, other));
    return isCut || isSameTurn(other, mark, sameFormat, isEdge);
  });
  let start = -1;
  for (let at = 0; at <= agrees.length; at++) {
    // One turn that was touched up by hand does not end a run that goes on after it.
    if (agrees[at] || (start >= 0 && agrees[at + 1] && agrees[at + 2])) {
      if (start < 0) start = at;
    } else if (start >= 0) {
      yield { storedStart: start + shift, incomingStart: start, length: at - start };
      start = -1;
    }
  }
}

/** A transcript's first turn may have lost its start, and its last may be unfinished. */
function isSameTurn(a: Mark, b: Mark, sameFormat: boolean, isEdge: boolean): boolean {
  if (a.role !== b.role) return false;
  if (a.role === 'user' && sameFormat && a.timestamp && b.timestamp && a.timestamp !== b.timestamp) return false;
  if (a.key === b.key) return true;
  if (a.role === 'user' || (sameFormat && !isEdge)) return false;
  const [shorter, longer] = sizeOf(a) < sizeOf(b) ? [a, b] : [b, a];
  if (begins(longer, shorter)) return true;
  const held = new Set(longer.parts.map(([key]) => key));
  const shared = sizeOf({ parts: shorter.parts.filter(([key]) => held.has(key)) });
  return shared >= sizeOf(shorter) * (sameFormat ? SHARE.sameFormat : SHARE.otherFormat);
}

function begins(whole: Mark, start: Mark): boolean {
  const isSameTime = !whole.timestamp || !start.timestamp || whole.timestamp === start.timestamp;
  return whole.role === start.role && isSameTime && Boolean(start.letters && whole.letters?.startsWith(start.letters));
}

export function sizeOf({ parts }: Pick<Mark, 'parts'>): number {
  return parts.reduce((sum, [, length]) => sum + length, 0);
}
