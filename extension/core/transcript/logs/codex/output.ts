import { decoded, fields, firstString, number, string, textOf, type Fields } from '../fields.js';
import { exitStatus, type Result } from '../tools/calls.js';
import { updateChanges, type Change } from '../tools/patch.js';

const REFUSED =
  /rejected by user|^aborted by user|^Wall time: .*\naborted by user|Rejected\(|^(?:patch|exec command) rejected/;
const FAILED = /^(?:[\w.]+ (?:verification )?failed|failed (?:to|in sandbox)|execution error|unsupported call|error:)/;
/** The host's own lines stand before this one. After it, a command could print anything. */
const OUTPUT_LABEL = /^Output:\n?/m;

/** A tool's output, in any of its three shapes. `process` names a command that is still running. */
export function outputResult(output: unknown): Result & { process?: string } {
  const whole = firstString(fields(output).content) ?? textOf(output);
  const size = whole.length;
  const wrapped = fields(whole.startsWith('{"output"') || whole.startsWith('{"metadata"') ? decoded(whole) : output);
  const code = number(fields(wrapped.metadata).exit_code);
  if (code !== null) return { status: exitStatus(code), output: string(wrapped.output), size };
  const label = OUTPUT_LABEL.exec(whole);
  const header = label ? whole.slice(0, label.index) : whole.slice(0, 400);
  const printed = label ? whole.slice(label.index + label[0].length) : whole;
  const exit = /^(?:Process exited with code|Exit code:) (-?\d+)/m.exec(header)?.[1];
  if (exit) return { status: exitStatus(exit), output: printed, size };
  const process = /^Process running with session ID (\d+)/m.exec(header)?.[1];
  if (process) return { status: 'unknown', output: printed, size, process };
  if (REFUSED.test(header)) return { status: 'rejected', output: whole };
  if (FAILED.test(header) || wrapped.success === false) return { status: 'failed', output: whole };
  return { status: whole.startsWith('Success') ? 'ok' : 'unknown', output: whole };
}

/** The result in an event or a completed item. The agent never saw it, so it adds nothing to the context. */
export function eventResult(event: Fields): Result {
  const output =
    firstString(event.aggregated_output, event.stderr, event.stdout, fields(event.error).message, event.error) ?? '';
  const status = string(event.status).toLowerCase();
  const code = number(event.exit_code);
  if (status === 'declined') return { status: 'rejected', output, size: 0 };
  if (code !== null) return { status: exitStatus(code), output, size: 0 };
  if (event.success === false || status === 'failed') return { status: 'failed', output, size: 0 };
  return { status: status.includes('progress') ? 'unknown' : 'ok', output, size: 0 };
}

export function eventChanges(event: Fields): Change[] {
  return Object.entries(fields(event.changes)).flatMap(([path, value]): Change[] => {
    const change = fields(value);
    if (change.type === 'delete') return [{ path, deleted: true }];
    if (change.type === 'add') return [{ path, written: string(change.content) }];
    return updateChanges(path, firstString(change.move_path), string(change.unified_diff));
  });
}
