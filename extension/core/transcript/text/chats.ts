import type { Reading } from '../reader.js';
import { SessionBuilder } from '../session-builder.js';
import type { Format } from '../session.js';

/** A session builder whose prompts never hold Baton's own text. */
export class Chat extends SessionBuilder {
  override prompt(text: string, timestamp: string | null = null): void {
    super.prompt(text, timestamp);
  }

  unnamedEdit(): void {
    const turn = this.agentTurn();
    turn.unnamedEdits = (turn.unnamedEdits ?? 0) + 1;
  }
}

/** The chats of one file, and what could not be read in it. */
export class Chats {
  private readonly chats: Chat[] = [];
  private readonly skipped = new Map<string, number>();

  constructor(private readonly format: Format) {}

  get current(): Chat {
    return this.chats.at(-1) ?? this.start();
  }

  start(): Chat {
    const chat = new Chat(this.format);
    this.chats.push(chat);
    return chat;
  }

  /** `kind` is a plural noun phrase, such as "unknown action lines". */
  skip(kind: string): void {
    this.skipped.set(kind, (this.skipped.get(kind) ?? 0) + 1);
  }

  reading(): Reading {
    return {
      format: this.format,
      sessions: this.chats.map((chat) => chat.session).filter((session) => session.turns.length > 0),
      problems: [...this.skipped].map(([kind, count]) => `Skipped ${kind}: ${count}.`),
    };
  }
}
