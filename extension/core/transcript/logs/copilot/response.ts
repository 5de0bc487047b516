import type { Chat } from '../chat.js';
import { fields, firstString, list, number, objects, pathOf, string, type Fields } from '../fields.js';
import type { Action } from '../tools/actions.js';
import { exitStatus, type Result } from '../tools/calls.js';
import type { Change } from '../tools/patch.js';
import { writeTodos } from '../tools/todos.js';
import { roundCalls, type RoundCall } from './rounds.js';

/** `isConfirmed.type` of a call that the user denied or skipped. */
const DECLINED = new Set<unknown>([0, 5]);
const EDIT_FAILED = /^\s*(?:String replacement failed|Applying patch failed|ERROR|Error:|No changes were made)/;

/** Reads the parts of one response in order, with what the model's own record of its calls adds to them. */
export function readResponse(request: Fields, timestamp: string | null, chat: Chat): void {
  const unmatched = roundCalls(request);
  const record = (tool: string, action: Action, result: Result): void =>
    chat.calls.answer(chat.calls.start('', tool, action, timestamp), result);
  const takeCall = (matches: (call: RoundCall) => boolean): RoundCall | undefined => {
    const position = unmatched.findIndex(matches);
    return position < 0 ? undefined : unmatched.splice(position, 1)[0];
  };
  const hunks = unmatched.flatMap(({ action, output }) => (EDIT_FAILED.test(output) ? [] : (action.changes ?? [])));
  let prose = '';
  const flush = (): void => {
    chat.say(prose, timestamp);
    prose = '';
  };
  for (const part of latestParts(request.response)) {
    if (part.kind === undefined || part.kind === 'markdownContent' || part.kind === 'markdownVuln') {
      prose += firstString(part.value, fields(part.content).value) ?? '';
    } else if (part.kind === 'inlineReference') prose += referenceText(part);
    else if (part.kind === 'textEditGroup' || part.kind === 'notebookEditGroup') {
      flush();
      record('edit', { changes: changesOf(part, hunks) }, { status: 'ok', output: '' });
    } else if (part.kind === 'toolInvocationSerialized') {
      flush();
      const action = invocationAction(part);
      const call = action.command ? takeCall((other) => other.action.command === action.command) : undefined;
      record(string(part.toolId), action, invocationResult(part, call?.output ?? ''));
    }
  }
  flush();
  const shown = objects(request.response).some(({ kind }) => kind === 'toolInvocationSerialized');
  for (const { tool, action, output } of unmatched) {
    if (action.changes && EDIT_FAILED.test(output)) record(tool, action, { status: 'failed', output });
    else record(tool, shown ? {} : { ...action, changes: [] }, { status: 'unknown', output });
  }
}

/** Leaves out the code fence that the host puts around an edit, and a call's earlier states. */
function latestParts(response: unknown): Fields[] {
  const all = objects(response);
  const isEdit = (at: number): boolean => /^(?:codeblockUri|textEditGroup|undoStop)$/.test(string(all[at]?.kind));
  const isFence = ({ value }: Fields): boolean => /^`{3,}[\w-]*$/.test(string(value).trim());
  const parts = all.filter((part, at) => !(isFence(part) && (isEdit(at - 1) || isEdit(at + 1))));
  return [...new Map(parts.map((part) => [part.toolCallId ?? part, part])).values()];
}

function referenceText(part: Fields): string {
  const reference = fields(part.inlineReference);
  const name =
    firstString(part.name, reference.name) ??
    pathOf(reference.uri ?? reference)
      .split(/[\\/]/)
      .at(-1);
  return name ? `\`${name}\`` : '';
}

/** The editor proves that a file changed. The model's arguments, where they survive, say more exactly how. */
function changesOf(group: Fields, hunks: Change[]): Change[] {
  const path = pathOf(group.uri);
  if (!path) return [];
  const texts = list(group.edits).flatMap((edits) => objects(edits).map(({ text }) => string(text)));
  const written = texts.join('');
  const overlaps = (text: string): boolean =>
    text ? written.includes(text) || text.includes(written.trim()) : !written;
  const asked = hunks.filter(
    (hunk) => comparable(hunk.path) === comparable(path) && overlaps(hunk.written?.trim() ?? ''),
  );
  for (const hunk of asked) hunks.splice(hunks.indexOf(hunk), 1);
  if (asked.length) return asked.map((hunk) => ({ ...hunk, path }));
  // A file that is streamed arrives as one edit for each line.
  const isStreamed = texts.length > 1 && texts.slice(1).every((text) => /^\n?[^\n]*\n?$/.test(text));
  if (!texts.length) return [{ path }];
  return (isStreamed ? [written] : texts).map((text) => ({ path, written: text }));
}

function comparable(path: string): string {
  return path.replaceAll('\\', '/').toLowerCase();
}

function invocationAction(part: Fields): Action {
  const data = fields(part.toolSpecificData);
  const line = fields(data.commandLine);
  const command = firstString(line.userEdited, line.original, data.command);
  if (command) return { command };
  if (data.kind === 'todoList') return { todos: writeTodos(data) };
  if (!/readFile|listDirectory/.test(string(part.toolId))) return {};
  const uris = fields(fields(part.pastTenseMessage ?? part.invocationMessage).uris);
  return { viewed: pathOf(Object.values(uris)[0]) };
}

function invocationResult(part: Fields, modelOutput: string): Result {
  const data = fields(part.toolSpecificData);
  const details = fields(part.resultDetails);
  const output =
    firstString(fields(data.terminalCommandOutput).text, modelOutput, objects(details.output)[0]?.value) ?? '';
  const size = modelOutput.length;
  if (part.isConfirmed === false || DECLINED.has(fields(part.isConfirmed).type))
    return { status: 'rejected', output, size };
  if (details.isError === true) return { status: 'failed', output, size };
  if (!data.commandLine && !data.command) return { status: 'ok', output, size };
  const stated = /Command exited with code (\d+)\s*$/.exec(modelOutput.slice(-200))?.[1];
  return { status: exitStatus(number(fields(data.terminalCommandState).exitCode) ?? stated), output, size };
}
