// In code mode the agent's one tool is `exec`, whose input is JavaScript that calls the other tools.
import type { Action } from '../tools/actions.js';
import { exitStatus, type Call, type Calls, type Result } from '../tools/calls.js';
import { patchChanges } from '../tools/patch.js';

const MAX_SCRIPT_LENGTH = 1_000_000;
/** What stands before the string literal of a command, or of a patch. */
const OPENING = /(?<command>\b(?:cmd|command)["']?: ?)(?=["'`])|(?<raw>String\.raw)?(?=["'`]\n?\*\*\* Begin Patch)/;
const LITERAL = /(?<quote>["'`])(?<body>(?:[^\\"'`]+|\\[^]|(?!\k<quote>)["'`])*)(?<joined>. ?[+.])?/;
const STEP = new RegExp(`(?:${OPENING.source})${LITERAL.source}`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '' };
const EXIT_CODE = /(?:"exit_code": ?|^exit_code: |^Exit code: |^Process exited with code )(-?\d+)/gm;

/** The commands and patches that a script spells out. Those that it computes are known only from the host's events. */
function actionsIn(script: string): Action[] {
  if (!/\btools\.(?:exec_command|shell|apply_patch)/.test(script)) return [];
  return [...script.slice(0, MAX_SCRIPT_LENGTH).matchAll(STEP)].flatMap(({ groups = {} }): Action[] => {
    const { command, raw, quote, joined, body = '' } = groups;
    const text = raw ? body : unescaped(body);
    const isComputed = (part: string): boolean => quote === '`' && part.includes('${');
    if (command) return text.trim() && !joined && !isComputed(text) ? [{ command: text }] : [];
    return [{ changes: patchChanges(text).filter(({ path }) => !isComputed(path)) }];
  });
}

function unescaped(literal: string): string {
  return literal.replace(/\\(?:u([\da-f]{4})|([^]))/gi, (_, code: string | undefined, sign: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[sign] ?? sign),
  );
}

/** The steps of the scripts since the last prompt. The host's events for them carry ids of their own. */
export class Scripts {
  private readonly stepsOf = new Map<Call, Call[]>();
  private readonly cells = new Map<string, Call[]>();
  /** Steps that no event has reported, by command. Patches are under the empty string. */
  private readonly unreported = new Map<string, Call[]>();

  constructor(private readonly calls: Calls) {}

  start(call: Call, script: string, timestamp: string | null): void {
    const steps = actionsIn(script).map((action) =>
      this.calls.start('', action.command ? 'shell' : 'apply_patch', action, timestamp),
    );
    this.stepsOf.set(call, steps);
    for (const [command, alike] of groupByCommand(steps)) this.unreported.set(command, alike);
  }

  /** A script that outlasts its call is a cell, and a `wait` call brings the rest of its output. */
  wait(call: Call, cell: string): void {
    this.stepsOf.set(call, this.cells.get(cell) ?? []);
  }

  /** The step that an event reports on. */
  take(command = ''): Call | undefined {
    return this.unreported.get(command)?.shift();
  }

  answer(call: Call, output: string): void {
    const steps = this.stepsOf.get(call) ?? [];
    const cell = /^Script running with cell ID (\S+)/.exec(output)?.[1];
    if (cell) return void this.cells.set(cell, steps);
    const commands = steps.filter((step) => step.command);
    // A script prints what it likes, so exit codes count only when there is one for each command.
    const codes = steps.length ? [...output.matchAll(EXIT_CODE)].map((match) => match[1]) : [];
    const printed = output.replace(/^Script \w+\n(?:Wall time.*\n)?(?:Output:\n)?/, '');
    const settle = (step: Call, status: Result['status'], text: string): void => {
      if (!step.status) this.calls.answer(step, { status, output: text, size: 0 });
    };
    commands.forEach((step, n) =>
      settle(step, exitStatus(codes.length === commands.length ? codes[n] : null), commands.length > 1 ? '' : printed),
    );
    const failed = /apply_patch verification failed|patch rejected/.test(output);
    const patched = failed ? 'failed' : output.startsWith('Script completed') ? 'ok' : 'unknown';
    for (const step of steps) settle(step, patched, printed);
    this.unreported.delete('');
  }
}

function groupByCommand(steps: Call[]): Map<string, Call[]> {
  const groups = new Map<string, Call[]>();
  for (const step of steps) {
    const command = step.action.command ?? '';
    if (!groups.get(command)?.push(step)) groups.set(command, [step]);
  }
  return groups;
}
