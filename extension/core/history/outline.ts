// A session reduced to hashes. It is enough to recognise the chat again, and holds none of its text.
import * as z from 'zod';
import { shortHash } from '../text/hash.js';
import { formatSchema, type Session, type Turn } from '../transcript/session.js';

const markSchema = z.object({
  role: z.enum(['user', 'assistant']),
  timestamp: z.string().nullable(),
  key: z.string(),
  /** The key and length of each paragraph and command. */
  parts: z.array(z.tuple([z.string(), z.number()])),
});

export const identitySchema = z.object({ format: formatSchema, hostKey: z.string().nullable() });
export const outlineSchema = identitySchema.extend({ marks: z.array(markSchema) });

export type Mark = z.infer<typeof markSchema> & { letters?: string };
export type Identity = z.infer<typeof identitySchema>;
export interface Outline extends Identity {
  marks: Mark[];
}

const EDGE_LANDMARKS = 4;
const SPREAD_LANDMARKS = 12;

/** Editors and formatters change spacing, wrapping and Markdown punctuation, so only letters and digits count. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');

export function markOf(turn: Turn): Mark {
  const paragraphs = turn.text.split(/\n[ \t\r]*\n/).map(lettersOf);
  const parts = [...paragraphs, ...turn.commands.map(({ command }) => lettersOf(command))].filter(Boolean);
  return {
    role: turn.role,
    timestamp: turn.timestamp,
    key: shortHash(turn.role + parts.join('')),
    parts: parts.map((part) => [shortHash(part), part.length]),
    letters: paragraphs.join(''),
  };
}

export function identityOf(session: Pick<Session, 'format' | 'hostId' | 'parentHostId' | 'subagent'>): Identity {
  const { format, hostId, parentHostId, subagent } = session;
  // Some hosts write the parent's id into every subagent's log, where it identifies nothing.
  const hostKey = hostId && hostId !== parentHostId ? `${subagent ? 'subagent ' : ''}${hostId.toLowerCase()}` : null;
  return { format, hostKey };
}

export function outlineOf(session: Session): Outline {
  return { ...identityOf(session), marks: session.turns.map(markOf) };
}

/** Keys of the first turns, of some between and of the last, so that a part of the chat also holds one of them. */
export function landmarksOf(turns: Turn[]): string {
  const stride = Math.ceil(turns.length / SPREAD_LANDMARKS) | 1;
  const chosen = turns.filter((_, at) => at < EDGE_LANDMARKS || at >= turns.length - EDGE_LANDMARKS || !(at % stride));
  return chosen.map((turn) => markOf(turn).key).join(' ');
}

/** For a session of which only the last turns are at hand. */
export function extendLandmarks(landmarks: string, lastTurns: Turn[]): string {
  const kept = landmarks.split(' ').slice(0, EDGE_LANDMARKS + SPREAD_LANDMARKS);
  return [...new Set([...kept, ...lastTurns.slice(-EDGE_LANDMARKS).map((turn) => markOf(turn).key)])].join(' ');
}
