import { resolve } from 'node:path';
import type * as z from 'zod';
import { Refusal } from '../core/refusal.js';
import { diskRefusal } from '../store/disk/errors.js';
import { findProjectRoot, openProject, type Project } from '../store/project/project.js';
import type { Context, Operation, Style } from './operation.js';
import type { Workload } from './workload.js';

export interface Caller extends Pick<Context, 'surface'>, Partial<Omit<Context, 'project' | 'surface'>> {
  /** The project's folder. Default: the repository around `cwd`. */
  dir?: string;
  /** Told the operation's workload before it runs. For a surface whose process is its own to tune. */
  tune?: (workload: Workload) => void;
}

export function createContext(caller: Caller): Context {
  const cwd = caller.cwd ?? process.cwd();
  let project: Project | undefined;
  return {
    get project() {
      return (project ??= openProject(caller.dir ? resolve(cwd, caller.dir) : findProjectRoot(cwd)));
    },
    cwd,
    surface: caller.surface,
    agent: caller.agent ?? null,
    progress: caller.progress ?? (() => undefined),
    signal: caller.signal ?? new AbortController().signal,
  };
}

/** The one way in for every surface: validates the input, runs, and turns failures of the disk into refusals. */
export async function perform<Input extends z.ZodObject, Output extends object>(
  operation: Operation<Input, Output>,
  input: unknown,
  caller: Caller,
): Promise<Output> {
  const parsed = operation.input.safeParse(input);
  if (!parsed.success) throw invalidInput(parsed.error);
  const workload = operation.workload?.(parsed.data);
  if (workload) caller.tune?.(workload);
  try {
    return await operation.run(parsed.data, createContext(caller));
  } catch (error) {
    throw diskRefusal(error) ?? error;
  }
}

export function invalidInput(error: z.ZodError): Refusal {
  const faults = error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  return new Refusal('invalid_input', `${faults.join('; ').replace(/\.$/, '')}. Correct that and try again.`);
}

/** Any error as a refusal, for surfaces that must answer with one. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && error.name === 'AbortError') return new Refusal('cancelled', 'Cancelled.');
  const cause = error instanceof Error ? error.message : String(error);
  return new Refusal('internal_error', `Baton failed unexpectedly: ${cause}. Run \`baton doctor\` to check its data.`);
}

const unchanged = (text: string): string => text;
export const plainStyle: Style = { strong: unchanged, faint: unchanged, match: unchanged };

export function renderResult(operation: Operation, output: object, style = plainStyle): string {
  return operation.render?.(output, style) ?? JSON.stringify(output, null, 2);
}
