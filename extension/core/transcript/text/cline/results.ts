import { patchChanges } from '../../logs/tools/patch.js';
import { searchReplaceBlocks } from '../changes.js';
import type { Chat } from '../chats.js';
import { elementText } from '../elements.js';
import { sectionsAt } from '../sections.js';
import { statusIn, todosIn } from '../tool-results.js';
import type { Call } from './calls.js';

/** The command that a header quotes can span lines. */
const RESULT = /^\[(?:Tool(?: Result| \(Error\))?(?=\])|[a-z_]{4,40}(?= for '|\] Result:| in | to ))/gm;
const FAILURE =
  /^(?:The tool execution failed|\[Tool \(Error\)\]|\{"status":"error"|Error\b|<error_details>|Working directory '.{1,600}' does not exist)/;
const EDITING_TOOL =
  /^(?:write_to_file|replace_in_file|apply_diff|insert_content|search_(?:and_)?replace|edit(?:_file)?)$/;

/** The results in a user block, one for each call that ran. */
export function resultsIn(body: string, calls: number): string[] {
  const headers = [...body.matchAll(RESULT)].slice(0, calls);
  if (headers.length === 0)
    return /^\s{0,4}\[[a-z_]{4,40}\]\n/.test(body) ? [body.slice(body.indexOf(']') + 1).trim()] : [];
  return sectionsAt(body, headers).map(({ mark, body: result }) => {
    if (mark[0].endsWith('(Error)')) return `${mark[0]}${result}`;
    const label = mark[0].startsWith('[Tool') ? ']' : '] Result:';
    return result.slice(result.indexOf(label) + label.length).trim();
  });
}

/** Words that the agent addresses to the user through a tool. */
export function addSpeech(chat: Chat, { name, parameter }: Call): void {
  if (/^(?:attempt_completion|ask_followup_question|\w+_mode_respon\w+)$/.test(name))
    chat.say(parameter('result') ?? parameter('question') ?? parameter('response') ?? '');
  if (name === 'summarize_task' || name === 'condense') chat.compacted(parameter('context') ?? null);
  const todos = todosIn(parameter('task_progress') ?? parameter('todos') ?? '');
  if (todos.length > 0) chat.todos(todos);
}

/** `result` is undefined where the export has none: the call was interrupted, or the file ends. */
export function addOutcome(chat: Chat, { name, parameter }: Call, result: string | undefined): void {
  const text = result ?? '';
  const status = statusIn(text);
  const failed = FAILURE.test(text);
  const path = (
    parameter('path') ??
    parameter('file_path') ??
    parameter('absolutepath') ??
    parameter('target_file')
  )?.trim();
  if (result) chat.toolOutput(name, result.length);
  if (name === 'execute_command') {
    const output = text.replace(/^(?:Command executed|Command is still running)[^]{0,600}?(?:^Output:|$(?![^]))/m, '');
    chat.ran(parameter('command') ?? '', failed && status === 'unknown' ? 'failed' : status, output);
  } else if (failed) chat.error(name, elementText(text, 'error') ?? text.replace(/^\[Tool \(Error\)\]/, ''));
  else if (name === 'apply_patch' && status !== 'rejected') {
    for (const change of patchChanges(parameter('patch') ?? parameter('input') ?? ''))
      chat.edit({ ...change, certain: true });
  } else if (!path) return;
  else if (name === 'read_file' || name === 'list_files') chat.view(path);
  else if (status === 'rejected') chat.error(name, `The user denied the change to ${path}.`);
  else if (name === 'delete_file') chat.edit({ path, certain: result !== undefined, deleted: true });
  else if (EDITING_TOOL.test(name)) {
    const written = parameter('content') ?? parameter('new_string') ?? parameter('replace');
    const diff = parameter('diff');
    const whole = written === undefined ? [] : [{ written, replaced: parameter('old_string') ?? parameter('search') }];
    chat.edited(path, diff === undefined ? whole : searchReplaceBlocks(diff));
  }
}
