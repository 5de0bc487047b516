import { personsWords } from '../injected.js';
import type { SessionPiece } from '../piece.js';
import { SessionBuilder } from '../session-builder.js';
import type { Compaction, Format, Session, Turn } from '../session.js';
import { BehindBookmark, type Bookmark } from './bookmark.js';
import { Calls, numberSteps } from './tools/calls.js';

interface Prompt extends Bookmark {
  /** What the format's rewinds refer to. */
  key: string | number | null;
  /** Nothing in it was typed, so it opened no turn. */
  silent: boolean;
}

/** One session while its log is read: turns that can be rewound, and handed over in pieces. */
export class Chat {
  readonly session: Session;
  readonly calls: Calls;
  readonly prompts: Prompt[] = [];
  readonly memo: Bookmark['memo'];
  /** Byte at which the current record starts. */
  offset = 0;
  /** Messages of an unknown kind inside a record that is known. */
  unknownMessages = 0;
  private readonly builder: SessionBuilder;
  /** Turns that were handed over, or that lie before the bookmark. */
  private turnsGone: number;
  private firstRestart = 0;

  /** `from.end` is the byte up to which an earlier reading went. */
  constructor(
    format: Format,
    private readonly from?: { bookmark: Bookmark; end: number },
  ) {
    this.builder = new SessionBuilder(format);
    this.session = Object.assign(this.builder.session, from?.bookmark.head);
    this.calls = new Calls(this.builder, from?.bookmark.todos ?? []);
    this.memo = { ...from?.bookmark.memo };
    this.turnsGone = from?.bookmark.turnsBefore ?? 0;
  }

  get turnCount(): number {
    return this.turnsGone + this.session.turns.length;
  }

  prompt(text: string, timestamp: string | null, key: Prompt['key'] = null): void {
    const typed = personsWords(text);
    const { turns: _turns, compactions: _compactions, ...head } = this.session;
    const carried = { head, todos: this.calls.todos, memo: { ...this.memo } };
    this.prompts.push({ offset: this.offset, turnsBefore: this.turnCount, ...carried, key, silent: !typed });
    if (!typed) return;
    this.calls.nextExchange();
    this.builder.prompt(typed, timestamp);
  }

  say(text: string, timestamp: string | null): void {
    this.builder.say(text, timestamp);
  }

  error(tool: string, message: string, timestamp: string | null): void {
    this.calls.error(tool, message, timestamp);
  }

  interrupted(): void {
    if (this.turnCount) this.builder.interrupted();
  }

  /** Hosts log a zero for a reply that failed. */
  tokens(count: number | null): void {
    if (!count || count < 0) return;
    this.session.contextTokens = count;
    const last = this.session.turns.at(-1);
    if (last?.role === 'assistant') last.contextTokens = count;
  }

  /** The context's size is unknown from here until the host logs it again. */
  compaction(timestamp: string | null, summary: string | null, tokensBefore: number | null = null): Compaction {
    const before = tokensBefore ?? this.session.contextTokens;
    const compaction = this.builder.compaction({ timestamp, summary, tokensBefore: before });
    compaction.turn = this.turnCount;
    this.session.contextTokens = null;
    delete this.session.turns.at(-1)?.contextTokens;
    return compaction;
  }

  /** Discards the prompt at this position in `prompts`, and all that followed it. */
  rewind(position: number): void {
    if (this.from && position <= 0) throw new BehindBookmark();
    const [prompt] = this.prompts.splice(Math.max(0, position));
    if (!prompt) return;
    const { session } = this;
    this.turnsGone = Math.min(this.turnsGone, prompt.turnsBefore);
    session.turns.length = prompt.turnsBefore - this.turnsGone;
    while ((session.compactions.at(-1)?.turn ?? 0) > prompt.turnsBefore) session.compactions.pop();
    session.contextTokens = prompt.head.contextTokens;
    this.calls.reset(prompt.todos);
  }

  /** The current record refers to one that this reading has not seen, which may lie before its bookmark. */
  refersToUnseen(): void {
    if (this.from && this.offset >= this.from.end) throw new BehindBookmark();
  }

  /** The current record only makes sense to a reading from the start, so no restart may come before it. */
  needsWholeLog(): void {
    this.firstRestart = this.offset;
  }

  /** Where a later reading can start. Null when it must read the whole log. */
  bookmark(): Bookmark | null {
    const prompt = this.lastSettled();
    if (!prompt) return this.from && this.firstRestart === 0 ? this.from.bookmark : null;
    const { key: _key, silent: _silent, ...bookmark } = prompt;
    return prompt.offset >= this.firstRestart ? bookmark : null;
  }

  /** Hands over, and lets go of, the turns that only a rewind could still change. */
  takeSettled(): Omit<SessionPiece, 'chat'> {
    return this.take(Math.max(this.lastSettled()?.turnsBefore ?? 0, this.turnsGone));
  }

  takeRest(): Omit<SessionPiece, 'chat'> {
    return this.take(this.turnCount);
  }

  /** The last prompt but one: no result can arrive any more for a call made before it. */
  private lastSettled(): Prompt | undefined {
    let later = 0;
    return this.prompts.findLast(({ silent }) => !silent && later++ === 1);
  }

  private take(lastTurn: number): Omit<SessionPiece, 'chat'> {
    const fromTurn = this.turnsGone + 1;
    const turns = this.session.turns.splice(0, lastTurn - this.turnsGone);
    turns.forEach((turn: Turn, position) => {
      turn.index = fromTurn + position;
      numberSteps(turn);
    });
    const settled = lastTurn ? this.session.compactions.findLastIndex(({ turn }) => turn <= lastTurn) + 1 : 0;
    const compactions = this.session.compactions.splice(0, settled);
    this.turnsGone = lastTurn;
    return { fromTurn, session: { ...this.session, turns, compactions } };
  }
}
