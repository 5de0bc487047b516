import { elementText, withoutElements } from '../elements.js';

export interface Call {
  name: string;
  parameter: (name: string) => string | undefined;
}

const XML_TOOLS = [
  ...['execute_command', 'write_to_file', 'replace_in_file', 'apply_diff', 'insert_content', 'search_and_replace'],
  ...['edit_file', 'delete_file', 'read_file', 'list_files', 'search_files', 'codebase_search', 'web_fetch'],
  ...['list_code_definition_names', 'browser_action', 'use_mcp_tool', 'access_mcp_resource', 'new_task', 'switch_mode'],
  ...['ask_followup_question', 'attempt_completion', 'plan_mode_respond', 'plan_mode_response', 'act_mode_respond'],
  ...['update_todo_list', 'summarize_task', 'condense', 'fetch_instructions', 'load_mcp_documentation', 'apply_patch'],
];
const OPENING = new RegExp(
  `<(${XML_TOOLS.join('|')}|thinking)>|^\\[Tool Use: ([\\w.-]{1,100})\\]|^\\[Reasoning\\]`,
  'gm',
);
const NATIVE_KEY =
  /^(Path|File_path|AbsolutePath|Content|Diff|Command|Cwd|Timeout|Requires_approval|Result|Response|Question|Options|Follow_up|Todos|Task_progress|Line_count|Old_string|New_string|Context|Patch|Input|Needs_more_exploration): ?/gm;

/** Splits an assistant block into its prose and its tool calls. Thinking is dropped. */
export function splitCalls(body: string): { prose: string; calls: Call[] } {
  const openings = [...body.matchAll(OPENING)];
  const native = openings.filter((opening) => opening[2]).map((opening) => opening.index);
  const calls: Call[] = [];
  let prose = '';
  let read = 0;
  let nextNative = 0;
  for (const opening of openings) {
    const [whole, tag, name] = opening;
    if (opening.index < read || body[opening.index - 1] === '`') continue;
    prose += body.slice(read, opening.index);
    const start = opening.index + whole.length;
    if (tag) {
      const close = body.indexOf(`</${tag}>`, start);
      const inner = body.slice(start, close < 0 ? undefined : close);
      if (tag !== 'thinking')
        calls.push({ name: tag, parameter: (key) => elementText(inner, key)?.replace(/^\n|\n$/g, '') });
      read = close < 0 ? body.length : close + tag.length + 3;
    } else {
      // Native values and reasoning have no terminator: they run to the next call.
      while ((native[nextNative] ?? Infinity) < start) nextNative++;
      read = native[nextNative] ?? body.length;
      if (name) calls.push(nativeCall(name, body.slice(start, read)));
      else if (read === body.length) read = start;
    }
  }
  const said = (prose + body.slice(read)).replace(/^\[Response interrupted by .{1,200}\]$/gm, '');
  return { prose: withoutElements(said, 'task_progress', 'think'), calls };
}

function nativeCall(name: string, text: string): Call {
  // A key that comes again is a line of some value.
  const keys = new Map<string, RegExpExecArray>();
  for (const key of text.matchAll(NATIVE_KEY)) if (!keys.has(key[0].trim())) keys.set(key[0].trim(), key);
  const values = new Map(
    [...keys.values()].map((key, n, all) => [
      key[1]?.toLowerCase(),
      text.slice(key.index + key[0].length, all[n + 1]?.index).trimEnd(),
    ]),
  );
  return { name, parameter: (key) => values.get(key) };
}
