import { personsWords } from '../injected.js';
import type { Reading } from '../reader.js';
import { excerpt, SessionBuilder } from '../session-builder.js';
import type { Command, Format } from '../session.js';
import type { Change } from './changes.js';
import { isAgentFile } from './workspace.js';

/** A session builder whose prompts hold only a person's words. */
export class Chat extends SessionBuilder {
  override prompt(text: string, timestamp: string | null = null): void {
    super.prompt(personsWords(text), timestamp);
  }

  override view(path: string): void {
    if (!isAgentFile(path)) super.view(unbolded(path));
  }

  /** One edit for each change, or a bare one where the format gives no text. */
  edited(spelled: string, changes: Change[] = []): void {
    const path = unbolded(spelled);
    if (isAgentFile(path)) return;
    if (changes.length === 0) this.edit({ path, certain: true });
    for (const { written, replaced } of changes)
      this.edit({ path, certain: true, written, ...(replaced && { replaced }) });
  }

  ran(command: string, status: Command['status'] = 'unknown', output = ''): void {
    if (command.trim())
      this.command({ command: command.trim(), status, ...(output.trim() && { output: excerpt(output) }) });
  }

  /** These formats show that a compaction happened, and at most its summary. */
  compacted(summary: string | null = null): void {
    this.compaction({ timestamp: null, summary, tokensBefore: null });
  }

  unnamedEdit(): void {
    const turn = this.agentTurn();
    turn.unnamedEdits = (turn.unnamedEdits ?? 0) + 1;
  }
}

/** Prettier takes `__init__.py` for bold text and writes `**init**.py`. */
function unbolded(path: string): string {
  return path.replace(/\*\*(\w{1,40})\*\*/g, '__$1__');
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
