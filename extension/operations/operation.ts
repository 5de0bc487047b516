import type * as z from 'zod';
import type { Project } from '../store/project/project.js';
import type { Workload } from './workload.js';

export type Surface = 'cli' | 'mcp' | 'editor';

export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

/** What a surface gives an operation. */
export interface Context {
  /** Opened on first use. Opening writes nothing. */
  readonly project: Project;
  /** Relative paths in the input start here. */
  cwd: string;
  surface: Surface;
  /** The calling agent's name, where the surface knows it. */
  agent: string | null;
  progress: (progress: Progress) => void;
  /** Aborted when the user cancels; long work checks it between steps. */
  signal: AbortSignal;
}

type Field<Input extends z.ZodObject> = keyof z.input<Input> & string;

/** How the input maps to a command line. Every other field becomes a flag: `someField` is `--some-field`. */
export interface CommandLine<Input extends z.ZodObject> {
  /** In order. An array field takes all remaining words. */
  positionals?: Field<Input>[];
  /** Flags with another name, such as `{ decisions: 'decision' }`. An array's flag can be repeated. */
  flags?: Partial<Record<Field<Input>, string>>;
  /** Fields with no flag. */
  hidden?: Field<Input>[];
  /** The field that receives standard input, as text. */
  stdin?: Field<Input>;
  /** Milliseconds to wait for standard input to end, where a caller that leaves it open must not be kept waiting. */
  stdinPatience?: number;
  /** A `[project]` word may stand before the other positionals, as in Logos. It is accepted and ignored. */
  leadingProject?: boolean;
  /** Shown in help, without the leading `baton`. */
  examples: string[];
}

/** One use case. Its CLI flags and MCP schema derive from `input`, whose fields each need a `.describe()`. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends object = object> {
  /** Help text and MCP description. Its first sentence stands alone in lists. */
  summary: string;
  input: Input;
  /** True when it changes nothing but caches. Only these run in an untrusted workspace. */
  readOnly: boolean;
  /** `brief` ends within a moment; `bulk` may go through a whole history. Most are neither. */
  workload?(input: z.output<Input>): Workload | undefined;
  commandLine?: CommandLine<Input>;
  /** Throws a `Refusal` when it cannot be done. The result of a write has a `receipt`. */
  run(input: z.output<Input>, context: Context): Output | Promise<Output>;
  /** The result as text. A write's receipt is its first line. */
  render?(output: Output, style: Style): string;
}

/** Emphasis for rendered text. Plain everywhere but on a terminal. */
export interface Style {
  strong: (text: string) => string;
  faint: (text: string) => string;
  match: (text: string) => string;
}

export function defineOperation<Input extends z.ZodObject, Output extends object>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

/** Where an operation is offered. One with neither `command` nor `tool` is for the editor alone. */
export interface Listing {
  /** Such as `search` or `memory add`. */
  command?: string;
  tool?: string;
  /** Loaded on demand, so that a command starts without the code of the others. */
  load(): Promise<Operation>;
}

export function receipt(what: string): string {
  return `✓ Baton · ${what}`;
}
