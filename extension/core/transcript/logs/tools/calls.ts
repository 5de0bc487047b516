import { excerpt, type SessionBuilder } from '../../session-builder.js';
import type { Command, Turn } from '../../session.js';
import type { ListedTodo } from '../bookmark.js';
import type { Action } from './actions.js';

export interface Result {
  status: Command['status'];
  output: string;
  /** Characters that it added to the context, where that is not the length of `output`. */
  size?: number;
}

export interface Call {
  tool: string;
  action: Action;
  turn: Turn;
  place: { at: number; step: number };
  command?: Command;
  /** Unset until it is answered. */
  status?: Result['status'];
  /** Number of the exchange in which it was made. */
  exchange: number;
}

// eslint-disable-next-line no-control-regex -- terminal colours start with the escape character
const COLOURS = /\x1b\[[0-9;?]{0,30}[a-zA-Z]/g;

const isFailure = (status: Result['status']): boolean => status === 'failed' || status === 'rejected';

function plainExcerpt(output: string): string {
  return excerpt(output).replace(COLOURS, '').replaceAll('\r\n', '\n');
}

/**
 * Pairs tool calls with their results. A result counts for the turn of its call, and may arrive until the second
 * prompt after it: that bound is what lets a reading restart at the last prompt but one.
 */
export class Calls {
  private recent = new Map<string, Call>();
  private older = new Map<string, Call>();
  private exchange = 0;
  private steps = 0;

  /** `todos` is replaced, never changed, so that bookmarks can share it. */
  constructor(
    private readonly builder: SessionBuilder,
    public todos: ListedTodo[],
  ) {}

  find(id: string): Call | undefined {
    return this.recent.get(id) ?? this.older.get(id);
  }

  /** Lets a call be found under a further id, such as that of the process it left running. */
  alias(id: string, call: Call): void {
    (call.exchange === this.exchange ? this.recent : this.older).set(id, call);
  }

  start(id: string, tool: string, action: Action, timestamp: string | null): Call {
    if (action.said) this.builder.say(action.said, timestamp);
    const turn = this.builder.agentTurn(timestamp);
    const place = { at: turn.text.length, step: this.steps++ };
    const call: Call = { tool, action, turn, place, exchange: this.exchange };
    if (action.command) turn.commands.push((call.command = { command: action.command, status: 'unknown', ...place }));
    if (id) this.recent.set(id, call);
    return call;
  }

  /** A call may be answered twice: by an event and by its output, or when its process ends. */
  answer(call: Call | undefined, { status, output, size = output.length }: Result): void {
    if (!call) return;
    const { turn, tool, command } = call;
    if (size && tool !== '__proto__') {
      const sizes = (turn.toolOutput ??= {});
      sizes[tool] = (Object.hasOwn(sizes, tool) ? (sizes[tool] ?? 0) : 0) + size;
    }
    if (command) {
      if (status === 'unknown' && command.status !== 'unknown') return;
      command.status = status;
      const printed = plainExcerpt(output);
      if (printed) command.output = printed;
    } else if (!call.status) this.apply(call, status, output);
    else if (call.status === 'ok' && isFailure(status)) {
      turn.edits = turn.edits.filter(({ step }) => step !== call.place.step);
      this.apply(call, status, output);
    } else return;
    call.status = status;
  }

  error(tool: string, message: string, timestamp: string | null): void {
    if (message.trim()) this.apply(this.start('', tool, {}, timestamp), 'failed', message);
  }

  nextExchange(): void {
    this.older = this.recent;
    this.recent = new Map();
    this.exchange++;
  }

  reset(todos: ListedTodo[]): void {
    this.recent.clear();
    this.older.clear();
    this.todos = todos;
  }

  private apply({ turn, tool, action, place, exchange }: Call, status: Result['status'], output: string): void {
    if (isFailure(status)) {
      const path = action.changes?.[0]?.path ?? action.viewed;
      const cause = plainExcerpt(output) || status;
      turn.errors.push({ tool, message: path && !cause.includes(path) ? `${path}: ${cause}` : cause, ...place });
      return;
    }
    for (const change of action.changes ?? []) turn.edits.push({ ...change, certain: status === 'ok', ...place });
    if (action.viewed && turn.viewed.at(-1) !== action.viewed) turn.viewed.push(action.viewed);
    // The next prompt's bookmark already holds the list, so a late answer must leave it alone.
    if (action.todos && exchange === this.exchange) {
      this.todos = action.todos(this.todos, output);
      turn.todos = this.todos.map(({ text, status }) => ({ text, status }));
    }
  }
}

/** Results arrive in any order. Puts a finished turn's actions in the order of their calls, counted from 0. */
export function numberSteps({ edits, commands, errors }: Turn): void {
  const byStep = (a: { step: number }, b: { step: number }): number => a.step - b.step;
  [...edits.sort(byStep), ...commands, ...errors.sort(byStep)].sort(byStep).forEach((action, step) => {
    action.step = step;
  });
}

export function exitStatus(code: number | string | null | undefined): Result['status'] {
  if (code == null) return 'unknown';
  return Number(code) === 0 ? 'ok' : 'failed';
}
