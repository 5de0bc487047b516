import type { Command, Compaction, Edit, Format, Role, Session, Todo, Turn } from './session.js';

type Unplaced<Action> = Omit<Action, 'at' | 'step'>;

/** Characters kept of a command's output or a tool's error. The raw copy has the rest. */
const EXCERPT_LENGTH = 1200;

/** Keeps the start and the end: a log opens with what ran and closes with why it failed. */
export function excerpt(output: string): string {
  const text = output.trim();
  if (text.length <= EXCERPT_LENGTH) return text;
  // `join` copies. A template string would keep the whole output alive behind its two slices.
  return [text.slice(0, EXCERPT_LENGTH / 2), text.slice(-EXCERPT_LENGTH / 2)].join('\n…\n');
}

/** Turns a reader's flat stream of events into turns: one for each prompt, one for all that follows it. */
export class SessionBuilder {
  readonly session: Session;

  constructor(format: Format) {
    this.session = {
      format,
      hostId: null,
      parentHostId: null,
      subagent: false,
      title: null,
      cwd: null,
      branch: null,
      model: null,
      contextTokens: null,
      contextWindow: null,
      turns: [],
      compactions: [],
    };
  }

  prompt(text: string, timestamp: string | null = null): void {
    if (text.trim()) this.open('user', timestamp).text = text.trim();
  }

  /** The assistant turn in progress, opened if the last turn is a prompt. */
  agentTurn(timestamp: string | null = null): Turn {
    const last = this.session.turns.at(-1);
    if (last?.role !== 'assistant') return this.open('assistant', timestamp);
    last.timestamp ??= timestamp;
    return last;
  }

  say(text: string, timestamp: string | null = null): void {
    if (!text.trim()) return;
    const turn = this.agentTurn(timestamp);
    turn.text += (turn.text ? '\n\n' : '') + text.trim();
  }

  edit(edit: Unplaced<Edit>, timestamp: string | null = null): Edit {
    const turn = this.agentTurn(timestamp);
    const placed = { ...edit, ...placeIn(turn) };
    turn.edits.push(placed);
    return placed;
  }

  /** Returns the stored command, so that its status and output can be set when its result arrives. */
  command(command: Unplaced<Command>, timestamp: string | null = null): Command {
    const turn = this.agentTurn(timestamp);
    const placed = { ...command, ...placeIn(turn) };
    turn.commands.push(placed);
    return placed;
  }

  error(tool: string, message: string, timestamp: string | null = null): void {
    const turn = this.agentTurn(timestamp);
    turn.errors.push({ tool, message: excerpt(message), ...placeIn(turn) });
  }

  view(path: string): void {
    const { viewed } = this.agentTurn();
    if (viewed.at(-1) !== path) viewed.push(path);
  }

  todos(todos: Todo[]): void {
    this.agentTurn().todos = todos;
  }

  toolOutput(tool: string, characters: number): void {
    const sizes = (this.agentTurn().toolOutput ??= {});
    sizes[tool] = (Object.hasOwn(sizes, tool) ? (sizes[tool] ?? 0) : 0) + characters;
  }

  interrupted(): void {
    this.agentTurn().interrupted = true;
  }

  compaction(compaction: Omit<Compaction, 'turn'>): Compaction {
    const placed = { turn: this.session.turns.length, ...compaction };
    this.session.compactions.push(placed);
    return placed;
  }

  private open(role: Role, timestamp: string | null): Turn {
    const index = this.session.turns.length + 1;
    const turn: Turn = { index, role, text: '', timestamp, edits: [], commands: [], errors: [], viewed: [] };
    this.session.turns.push(turn);
    return turn;
  }
}

function placeIn(turn: Turn): { at: number; step: number } {
  return { at: turn.text.length, step: turn.edits.length + turn.commands.length + turn.errors.length };
}
