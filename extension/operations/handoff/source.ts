// From the ways in which a caller names a chat to one session in the history.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import type { SessionSummary } from '../../core/history/summary.js';
import { Refusal } from '../../core/refusal.js';
import { ingestFile, ingestText } from '../../store/history/ingest.js';
import { findSession, requireSession } from '../../store/history/sessions.js';
import type { Context } from '../operation.js';
import type { Candidate } from './candidates.js';

export const sourceFields = {
  from: z.string().min(1).optional().describe("The transcript's file. Default: this project's newest transcript."),
  session: z.string().min(1).optional().describe("A session, by Baton's id or by its host's."),
};

export interface Source {
  from?: string;
  session?: string;
  /** The transcript itself, as from the clipboard. */
  text?: string;
}

/** Of a file's chats, the one that went on last. Null when it holds none. */
export function mainSession<T extends SessionSummary>(sessions: T[]): T | null {
  const own = sessions.filter(({ subagent }) => !subagent);
  const pool = (own.length ? own : sessions).filter(({ turns }) => turns > 0);
  return pool.reduce<T | null>((latest, each) => (latest && latest.updatedAt > each.updatedAt ? latest : each), null);
}

function pick({ sessions, forgotten }: Awaited<ReturnType<typeof ingestFile>>, name: string): SessionSummary {
  const session = mainSession(sessions);
  if (session) return session;
  if (forgotten)
    throw new Refusal(
      'forgotten',
      `The chat in ${name} was forgotten, and is not read again. Choose another transcript.`,
    );
  throw new Refusal('empty_transcript', `${name} holds no turn yet. Choose another transcript.`);
}

/** Imports what is new in the named chat, and returns its session. */
export async function resolveSession({ from, session, text }: Source, context: Context): Promise<SessionSummary> {
  const { project, signal } = context;
  const fromFile = async (path: string): Promise<SessionSummary> =>
    pick(await ingestFile(project, path, { signal }), path);
  const refreshed = async ({ id, path }: SessionSummary): Promise<SessionSummary> => {
    // A session outlives its file, which may by now be gone, or hold something else.
    if (path && existsSync(path)) await ingestFile(project, path, { signal }).catch(unlessRefusal);
    return requireSession(project, id);
  };

  if (text !== undefined) return pick(await ingestText(project, text, 'clipboard.md', { signal }), 'The clipboard');
  if (from) {
    const main = await fromFile(resolve(context.cwd, from));
    return session ? requireSession(project, session) : main;
  }
  const known = session && findSession(project, session);
  if (known) return refreshed(known);

  const candidates = (await import('./candidates.js')).ownCandidates(context);
  const chosen = session
    ? candidates.find(({ path }) => path?.includes(session))
    : onlyActive(candidates, context.agent);
  if (chosen?.path) return fromFile(chosen.path);
  return refreshed(requireSession(project, chosen?.session ?? session ?? ''));
}

function unlessRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** The newest transcript, unless several agents are at work and the caller's own cannot be told. */
function onlyActive(candidates: [Candidate, ...Candidate[]], agent: string | null): Candidate {
  const active = candidates.filter((candidate) => candidate.active);
  const callers = active.filter(({ host }) => agent?.toLowerCase().includes(host.toLowerCase().split(' ')[0] ?? ''));
  const rivals = callers.length ? callers : active;
  if (rivals.length < 2) return callers[0] ?? candidates[0];
  const list = rivals.map(({ host, label, path }) => `\n  ${host}: ${label} (${path})`).join('');
  throw new Refusal('several_sessions', `Several sessions are at work. Name one with --from:${list}`, {
    candidates: rivals,
  });
}
