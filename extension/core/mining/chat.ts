// A session as the rules see it.
import type { Session, Turn } from '../transcript/session.js';
import type { MinedKind } from './item.js';
import { agentPassages } from './prose/agent-passages.js';
import { says, standsUnder, type Passage } from './prose/passage.js';
import { isQuestion } from './prose/plain.js';
import { readWording } from './prose/wording.js';
import { userPassages } from './prose/user-passages.js';
import type { Extent } from './reading.js';

/** A prompt and the agent's answer. A transcript can lack either. */
export interface Exchange {
  prompt: Turn | null;
  answer: Turn | null;
  /** What the user typed, without what they pasted. */
  typed: Passage[];
  pasted: Passage[];
  said: Passage[];
  /** What the agent said once its work was done: its summary. */
  closing: Passage[];
  /** From 0. */
  position: number;
  /** Files were edited in a later exchange, so what this one says of the code may be out of date. */
  editedSince: boolean;
}

export interface Chat {
  exchanges: Exchange[];
  /** Whether these turns open the session, and whether they end it. A long session is mined in stretches. */
  opens: boolean;
  ends: boolean;
  /** Passages that an earlier rule has found. */
  taken: Set<Passage>;
  /** Exchanges whose attempt came to nothing. */
  setbacks: Set<Exchange>;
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
  /** A dead end that may have been right as far as it went. It is told as a note. */
  doubtful?: boolean;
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
  const find = (chat: Chat): Find[] => {
    const finds: Find[] = [];
    for (const exchange of chat.exchanges) {
      for (const passage of exchange[from]) {
        if (!chat.taken.has(passage) && applies(passage, exchange, chat)) finds.push(quote(kind, passage, exchange));
      }
    }
    return finds;
  };
  return { name, strength, find };
}

export const exchangesAfter = ({ position }: Exchange, { exchanges, ends }: Chat): number =>
  ends ? exchanges.length - 1 - position : Infinity;

/** Exchanges. */
const LOOK_AHEAD = 30;

/** The exchanges that are searched for what overturns this one. */
export const laterExchanges = ({ position }: Exchange, { exchanges }: Chat): Exchange[] =>
  exchanges.slice(position + 1, position + 1 + LOOK_AHEAD);

export const editsFiles = (turn: Turn | null): boolean => Boolean(turn?.edits.length || turn?.unnamedEdits);

/** The question or offer that an answer ends on. */
export const offerIn = ({ closing }: Exchange): Passage | undefined =>
  closing.slice(-2).findLast((passage) => says(passage, 'offer') || isQuestion(passage.text));

/** Whether the agent went on working after it said this. */
export const isMidWork = (passage: Passage, { closing }: Exchange): boolean =>
  passage.turn.role === 'assistant' && passage.at < (closing[0]?.at ?? Infinity);

/** Characters within which a report says "added" or "fixed". Further on, the word is about something else. */
const OPENING = { edited: 60, ran: 20 };

/** Whether the agent tells of something that it did in this turn. */
export function reportsWork(passage: Passage, { answer }: Exchange): boolean {
  const edited = editsFiles(answer);
  if (!edited && !answer?.commands.length) return false;
  if (edited && standsUnder(passage, 'done')) return true;
  const opening = passage.text.slice(0, edited ? OPENING.edited : OPENING.ran);
  return says(passage, 'done', 'fixed') && says(readWording(opening), 'done', 'fixed');
}

/** Characters that must match before a passage counts as copied. */
const COPIED = 50;

/** What the agent or a tool said in the turn before is not the user's word for being pasted back. */
function isCopied({ text }: Passage, before: Exchange | undefined): boolean {
  const start = text.slice(0, COPIED);
  if (!before || start.length < COPIED) return false;
  const { answer, said } = before;
  if (answer?.text.includes(start) || answer?.commands.some(({ output }) => output?.includes(start))) return true;
  // Copied from the screen, it has lost its Markdown.
  const lines = text.split('; ').filter((line) => line.length >= COPIED);
  return lines.some((line) => said.some((passage) => passage.text.includes(line.slice(0, COPIED))));
}

/** A session that starts from a compaction has only that summary of what came before. An agent wrote it. */
function inheritedSummary({ compactions, turns: [first] }: Session): Turn[] {
  const text = compactions.find(({ turn }) => turn === 0)?.summary;
  return first && text
    ? [
        {
          index: first.index,
          timestamp: first.timestamp,
          role: 'assistant',
          text,
          edits: [],
          commands: [],
          errors: [],
          viewed: [],
        },
      ]
    : [];
}

export function readChat(session: Session, ends: boolean, skimmed?: Map<Turn, Extent>): Chat {
  const exchanges: Exchange[] = [];
  const lastEdit = session.turns.findLast(editsFiles)?.index ?? 0;
  for (const turn of [...inheritedSummary(session), ...session.turns]) {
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
        editedSince: !ends || lastEdit > turn.index + Number(turn.role === 'user'),
      };
      exchanges.push(exchange);
    }
    if (turn.role === 'user') {
      exchange.prompt = turn;
      for (const passage of userPassages(turn)) {
        // No person typed a subagent's prompt.
        const typed = passage.origin === 'typed' && !session.subagent && !isCopied(passage, exchanges.at(-2));
        (typed ? exchange.typed : exchange.pasted).push(passage);
      }
    } else {
      Object.assign(exchange, { answer: turn }, agentPassages(turn, skimmed?.get(turn)));
    }
  }
  return { exchanges, opens: session.turns[0]?.index === 1, ends, taken: new Set(), setbacks: new Set() };
}
