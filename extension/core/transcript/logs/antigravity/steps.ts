import { decoded, firstString, string, type Fields } from '../fields.js';
import type { Action } from '../tools/actions.js';
import { exitStatus, type Result } from '../tools/calls.js';
import { checklist } from '../tools/todos.js';

/** The agent's own notes and plans, which are no part of the project. */
const ARTIFACT = /[\\/]antigravity[\w-]*[\\/]brain[\\/]/;
const TIMING = /^(?:(?:Created|Completed) At: .*\n?){1,2}/;

export function requestOf(content: string): string {
  const start = content.indexOf('<USER_REQUEST>');
  const beforeMetadata = content.split(/<(?:ADDITIONAL_METADATA|USER_SETTINGS_CHANGE)>/)[0] ?? '';
  if (start < 0) return beforeMetadata;
  const end = content.lastIndexOf('</USER_REQUEST>');
  const request = (end < 0 ? beforeMetadata : content.slice(0, end)).slice(start + '<USER_REQUEST>'.length);
  return [...commentsIn(content.slice(0, start)), request].join('\n\n');
}

/** What the user wrote on a plan stands before the request, each remark under the passage that it is about. */
function commentsIn(review: string): string[] {
  return review
    .split(/^Selection:$/m)
    .flatMap((remark) => remark.split(/^Comment: "/m).slice(1))
    .map((comment) => (comment.includes('"') ? comment.slice(0, comment.lastIndexOf('"')) : comment));
}

export function opening(step: Fields): string {
  return requestOf(string(step.content)).slice(0, 200);
}

export function summaryOf(checkpoint: string): string | null {
  return checkpoint.replace(/^\{\{ CHECKPOINT \d+ \}\}\s*(?:\*\*The earlier parts.*)?/, '').trim() || null;
}

/** The short log encodes each argument a second time, and may then cut it. */
export function argumentsOf(args: Fields): Fields {
  const values = Object.values(args);
  const isEncoded =
    values.every((value) => typeof value === 'string' && /^(?:["[{]|true$|false$|null$|-?\d+$)/.test(value)) &&
    values.some((value) => typeof decoded(value) === 'string' && decoded(value) !== value);
  if (!isEncoded) return args;
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, decodedArgument(string(value))]));
}

function decodedArgument(value: string): unknown {
  const whole = decoded(value);
  if (whole !== value || !value.startsWith('"')) return whole;
  const [start = ''] = value.split(/\n?<truncated \d+ bytes>/);
  // The cut may have split an escape.
  const closed = [start, start.slice(0, start.lastIndexOf('\\'))].map((text) => `${text}"`);
  return closed.map(decoded).find((text, index) => text !== closed[index]) ?? start.slice(1);
}

/** Leaves out edits to the agent's own files, of which `task.md` is its todo list. */
export function projectAction(action: Action): Action {
  const [change] = action.changes ?? [];
  if (!change || !ARTIFACT.test(change.path)) return action;
  if (!change.path.endsWith('task.md')) return {};
  const items = (action.changes ?? []).flatMap(({ written }) => checklist(written ?? ''));
  if (change.replaced === undefined) return { todos: () => items };
  const gone = (action.changes ?? []).flatMap(({ replaced }) => checklist(replaced ?? '').map(({ text }) => text));
  return {
    todos: (before) => [
      ...before.flatMap((old) => items.find(({ text }) => text === old.text) ?? (gone.includes(old.text) ? [] : old)),
      ...items.filter(({ text }) => !before.some((old) => old.text === text)),
    ],
  };
}

export function resultOf(step: Fields, isCommand: boolean): Result {
  const content = string(step.content).replace(TIMING, '').trim();
  const status = string(step.status);
  const start = content.slice(0, 300);
  const failed = step.type === 'ERROR_MESSAGE' || status === 'ERROR' || /^Encountered error/.test(start);
  if (/CANCEL/.test(status) || (failed && /user (?:denied|rejected|cancell?ed)/i.test(start))) {
    return { status: 'rejected', output: content };
  }
  if (failed) return { status: 'failed', output: firstString(step.error) ?? content, size: content.length };
  return isCommand ? commandResult(content) : { status: 'ok', output: content };
}

/** A command that failed still has the status DONE. */
export function commandResult(report: string): Result {
  const label = /^[ \t]*(?:Output|Stdout):\s*/m.exec(report);
  const header = report.slice(0, Math.min(label?.index ?? Infinity, 400));
  const code = /(?:exit code|exited with code):? (-?\d+)/i.exec(header)?.[1];
  const status = header.includes('completed successfully') ? 'ok' : exitStatus(code);
  return { status, output: label ? report.slice(label.index + label[0].length) : report, size: report.length };
}
