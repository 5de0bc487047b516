import type { Session } from '../transcript/session.js';

const POSITIONS = /^\d+(?:-\d+)?(?:, ?\d+(?:-\d+)?)*$/;

/** A pick is positions from 1 (`2`, `1,4-6`), a host's id, or words that a title holds. `chat` counts from 0. */
export function isPicked(picks: string[], session: Pick<Session, 'hostId' | 'title'>, chat: number): boolean {
  return picks.some((pick) => {
    if (!POSITIONS.test(pick)) {
      return pick === session.hostId || Boolean(session.title?.toLowerCase().includes(pick.toLowerCase()));
    }
    return pick.split(',').some((range) => {
      const [first = 0, last = first] = range.split('-').map(Number);
      return chat + 1 >= first && chat + 1 <= last;
    });
  });
}
