// The part of a session that its agent can still see.
import { readChat, type Exchange } from '../mining/chat.js';
import { tokenCost } from '../text/tokens.js';
import type { Compaction, Session, Turn } from '../transcript/session.js';

export interface InContext {
  exchanges: Exchange[];
  compaction: Compaction | null;
}

/** A compaction logs the size of what it left. A later request is larger by at least the host's own prompt. */
const LEAST_REQUEST = 12_000;
export const RUBRIC_COMMAND = /^[/$](?:chandoff|compact)\b/;

export const turnsOf = ({ prompt, answer }: Exchange): Turn[] => [prompt, answer].filter((turn) => turn !== null);

/** A compaction in mid-answer leaves the rest of that exchange in context. */
function firstTurnAfter({ turn, summary }: Compaction, { turns }: Session): number {
  const during = turns.find(({ index }) => index === turn);
  if (during?.role === 'user') return turn;
  const wentOn = (during?.contextTokens ?? 0) > tokenCost(summary ?? '') + LEAST_REQUEST;
  return wentOn ? turn - 1 : turn + 1;
}

/** Drafting a rubric is no thread of work, and the second call must give the draft that the first one showed. */
function withoutRubricTalk(exchanges: Exchange[]): Exchange[] {
  let talking = false;
  return exchanges.filter((exchange) => {
    const { prompt, answer } = exchange;
    const works = answer?.edits.length || answer?.commands.some(({ command }) => !/\bbaton\S* rubric\b/.test(command));
    const drafts = Object.keys(answer?.toolOutput ?? {}).some((tool) => tool.includes('draft_rubric'));
    const replies = talking && exchange === exchanges.at(-1);
    talking = !works && (RUBRIC_COMMAND.test(prompt?.text ?? '') || drafts || replies);
    return !talking;
  });
}

export function inContext(session: Session): InContext {
  const compaction = session.compactions.at(-1) ?? null;
  const first = compaction ? firstTurnAfter(compaction, session) : 1;
  const turns = session.turns.filter(({ index }) => index >= first);
  return { exchanges: withoutRubricTalk(readChat({ ...session, turns, compactions: [] }, true).exchanges), compaction };
}

/** The session as it stood when its compaction of that number (from 1) began. */
export function beforeCompaction<Whole extends Session>(session: Whole, number: number): Whole {
  const { turn = Infinity, tokensBefore = null } = session.compactions[number - 1] ?? {};
  return {
    ...session,
    contextTokens: tokensBefore,
    turns: session.turns.filter(({ index }) => index <= turn),
    compactions: session.compactions.slice(0, number - 1),
  };
}
