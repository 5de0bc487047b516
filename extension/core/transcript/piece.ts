import type { Session } from './session.js';

/** Part of a session, so that a long or growing log need not be held, or read, whole. */
export interface SessionPiece {
  /** Position of the session in its file, from 0. */
  chat: number;
  /** The piece replaces this turn and all after it. */
  fromTurn: number;
  /** Current in every field, but with only the turns and compactions from `fromTurn` on. */
  session: Session;
}

export function joinPiece(earlier: Session | undefined, { fromTurn, session }: SessionPiece): Session {
  if (!earlier || fromTurn === 1) return session;
  return {
    ...session,
    turns: earlier.turns.slice(0, fromTurn - 1).concat(session.turns),
    compactions: earlier.compactions.filter(({ turn }) => turn < fromTurn).concat(session.compactions),
  };
}
