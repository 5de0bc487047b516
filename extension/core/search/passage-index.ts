// What ranking needs from the engram.
import type { Role } from '../transcript/session.js';

export interface IndexedSession {
  key: number;
  id: string;
  title: string | null;
  source: string;
  format: string;
  subagent: number;
  /** Milliseconds since 1970, as is `updated`. */
  started: number;
  updated: number;
  passages: number;
}

export interface Passage {
  id: number;
  text: string;
  role: Role;
  timestamp: string | null;
}

/** Every answer but `sessions` is within the search's filters. */
export interface PassageIndex {
  /** Newest first. */
  sessions: IndexedSession[];
  /** Ids of the passages that match an FTS5 expression, highest first. */
  matching(expression: string, limit: number, below?: number): number[];
  /** Ids of the first passages of a session's turns, in order. */
  openings(sessionKey: number, limit: number): number[];
  read(ids: number[]): Passage[];
}
