// A session as the rules see it.
import type { Session, Turn } from '../transcript/session.js';
import type { MinedKind } from './item.js';
import { agentPassages } from './prose/agent-passages.js';
import type { Passage } from './prose/passage.js';
import { userPassages } from './prose/user-passages.js';

/** A prompt and the agent's answer. A transcript can lack either. */
export interface Exchange {
  prompt: Turn | null;
  answer: Turn | null;
  /** What the user typed, without what they pasted. */
  typed: Passage[];
  pasted: Passage[];
  said: Passage[];
  /** What the agent said after its last action: its summary. */
  closing: Passage[];
  /** From 0. */
  position: number;
}

export interface Chat {
  exchanges: Exchange[];
  /** Whether these turns open the session, and whether they end it. A long session is mined in stretches. */
  opens: boolean;
  ends: boolean;
}

/** What a rule found, before it is weighed. */
export interface Find {
  kind: MinedKind;
  text: string;
  turn: Turn;
  exchange: Exchange;
  /** The passage quoted, unless the find comes from an action. No later rule gets the same one. */
  passage?: Passage;
  approach?: string;
  outcome?: string;
  files?: string[];
}

export interface Rule {
  name: string;
  /** The weight of its finds, all else being equal. */
  strength: number;
  find(chat: Chat): Find[];
}

export function quote(kind: MinedKind, passage: Passage, exchange: Exchange): Find {
  return { kind, text: passage.text, turn: passage.turn, exchange, passage };
}

/** A rule that judges each passage of one sort by itself. */
export function passageRule(
  {
    name,
    strength,
    kind,
    from,
  }: { name: string; strength: number; kind: MinedKind; from: 'typed' | 'said' | 'closing' },
  applies: (passage: Passage, exchange: Exchange, chat: Chat) => boolean,
): Rule {
  const find = (chat: Chat): Find[] =>
    chat.exchanges.flatMap((exchange) =>
      exchange[from]
        .filter((passage) => applies(passage, exchange, chat))
        .map((passage) => quote(kind, passage, exchange)),
    );
  return { name, strength, find };
}

export const exchangesAfter = ({ position }: Exchange, { exchanges, ends }: Chat): number =>
  ends ? exchanges.length - 1 - position : Infinity;

function closingOf(turn: Turn, said: Passage[]): Passage[] {
  const lastAction = Math.max(turn.commands.at(-1)?.at ?? 0, turn.edits.at(-1)?.at ?? 0);
  return said.filter(({ at }) => at >= lastAction);
}

export function readChat(session: Session, ends: boolean): Chat {
  const exchanges: Exchange[] = [];
  for (const turn of session.turns) {
    let exchange = exchanges.at(-1);
    if (!exchange || exchange.answer || turn.role === 'user') {
      exchange = {
        prompt: null,
        answer: null,
        typed: [],
        pasted: [],
        said: [],
        closing: [],
        position: exchanges.length,
      };
      exchanges.push(exchange);
    }
    if (turn.role === 'user') {
      exchange.prompt = turn;
      // No person typed a subagent's prompt.
      for (const passage of userPassages(turn))
        (passage.origin !== 'typed' || session.subagent ? exchange.pasted : exchange.typed).push(passage);
    } else {
      exchange.answer = turn;
      exchange.said = agentPassages(turn);
      exchange.closing = closingOf(turn, exchange.said);
    }
  }
  return { exchanges, opens: session.turns[0]?.index === 1, ends };
}
