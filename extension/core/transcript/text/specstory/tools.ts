import { diffChanges } from '../changes.js';
import type { Chat } from '../chats.js';
import { elementText } from '../elements.js';
import { closedFences, type Fence } from '../fences.js';
import { statusIn, todosIn } from '../tool-results.js';

const SHELL_TOOL =
  /^(?:bash|shell|shell_command|exec_command|run_(?:terminal_c\w+|in_terminal|shell_command|command))$/i;
const WRITE_TOOL = /^(?:(?:multi|notebook)?edit|write|apply_?patch|(?:edit|create|write|delete)_file|\w*replace\w*)/i;
const TOOL_NAME = /^Tool use: \*\*([\w.:-]{1,200})\*\*/;
const SHELL_LANGUAGE = /^(?:bash|sh|shell|zsh|powershell)$/;
const PATCHED_FILE = /^\*\*(Add|Update|Delete):? `(.{1,600})`\*\*/gm;
/** Where each provider names the file, most reliable first. */
const EDITED_PATH = [
  /^(?:File created successfully at: (.{1,600})|The file (.{1,600}?) has been (?:updated|overwritten))/m,
  /^Applied \d+ edits? to (.{1,600}):$/m,
  /(?:Edit|Create|Write|Delete) file: ([^<\n]{1,600})/,
  /"(?:file_?path|target_file|path)": "([^"\n]{1,600})"/i,
  /^(?:Path|File): `?([^`\n]{1,600})/m,
];
const VIEWED_PATH = /(?:Read file:|Listed directory) ([^<•\n]{1,600})/;

/** A tool's block. Its layout depends on the provider, so each fact is sought where any of them puts it. */
export function addTool(chat: Chat, block: string, { type, name }: { type: string; name: string }): void {
  const summary = elementText(block, 'summary') ?? /^Tool use: .*\n+(Read file: .*)/.exec(block)?.[1] ?? '';
  const body = block.slice(block.indexOf('</summary>') + 1).replace(/^\/summary>/, '');
  const fences = fencesOf(body);
  const lead = body.slice(0, fences[0]?.start);
  const result = fences.at(-1)?.body ?? '';
  const mismatch = name === 'apply_patch' && /^```\n(apply_patch verification failed: .*)/m.exec(body)?.[1];
  chat.toolOutput(name, body.length);
  if (SHELL_TOOL.test(name) || (type === 'shell' && !/stdin|output|kill/i.test(name)))
    addCommand(chat, summary, `${summary}\n${lead}`, body, fences);
  else if (mismatch) chat.error(name, mismatch);
  else if (/^(?:<tool_use_error>|Error\b)/.test(result)) chat.error(name, result.replace(/<\/?tool_use_error>/g, ''));
  else if (/todo|update_plan/i.test(name)) {
    const todos = todosIn(body);
    if (todos.length > 0) chat.todos(todos);
  } else if (type === 'write' || WRITE_TOOL.test(name)) {
    if (statusIn(result) !== 'rejected') addEdits(chat, summary, body, fences);
  } else if (/(?:^|• )(?:Read file: |Listed )/.test(summary) || type === 'read') {
    const path = VIEWED_PATH.exec(summary)?.[1] ?? /`([^`\n]{1,600})`/.exec(summary + lead)?.[1];
    if (path && !path.includes('://')) chat.view(path.trim());
  } else if (!name && summary.includes('Edit file: ')) addEdits(chat, summary, body, fences);
}

/** Output that quotes a fence of its own, such as a README, still runs to the last closing line. */
function fencesOf(body: string): Fence[] {
  const fences = closedFences(body);
  const [start, close] = [body.search(/^```\n/m), body.lastIndexOf('\n```')];
  if (start < 0 || start >= (fences[0]?.start ?? 0)) return fences;
  return [{ start, end: close + 4, language: '', body: body.slice(start + 4, close) }];
}

/** The tool of a message that is one call, as in a resumed session. Its output may hold rules and fences of its own. */
export function untaggedTool(message: string): string | undefined {
  if (/^\*\*(?:Add|Update|Delete):? `.{1,600}`\*\*(?:$|\n+(?:```diff\n|\*\*(?:Add|Update|Delete)\b))/.test(message))
    return 'apply_patch';
  if (message.startsWith('```bash\n') && /\n```\n(?:Chunk ID|Exit code): /.test(message)) return 'shell';
  return TOOL_NAME.exec(message)?.[1];
}

/** Before version 2 a tool call was a message of its own, without tags. False when the message is prose. */
export function addBareTool(chat: Chat, message: string): boolean {
  const name = TOOL_NAME.exec(message)?.[1] ?? '';
  if (name || message.startsWith('<details>')) {
    addTool(chat, message, { type: 'generic', name });
    return true;
  }
  const path = /^Read file: (.{1,600})$/.exec(message)?.[1];
  if (path) {
    if (path !== 'undefined') chat.view(path);
    return true;
  }
  if (/^Tool call timed out after \d+ms$/.test(message)) {
    chat.error('tool', message);
    return true;
  }
  if (!message.startsWith('```') || !message.endsWith('```')) return false;
  const [first, output, ...more] = closedFences(message);
  if (first?.language === 'diff') chat.unnamedEdit();
  else if (first?.language === 'bash' && more.length === 0 && !output?.language)
    chat.ran(first.body, 'unknown', output?.body);
  else return false;
  return true;
}

function addCommand(chat: Chat, summary: string, lead: string, body: string, fences: Fence[]): void {
  const [first] = fences;
  const inline = /(?:^|\*\* )`([^]+)`/m.exec(lead.slice(0, 20_000))?.[1];
  const given =
    first?.language === 'json'
      ? jsonCommand(first.body)
      : SHELL_LANGUAGE.test(first?.language ?? '')
        ? first?.body
        : undefined;
  const command =
    given ?? /Run command: ([^]+)/.exec(summary)?.[1] ?? inline ?? /Run command: (.+)/.exec(lead)?.[1] ?? '';
  const output = fences.slice(given === undefined ? 0 : 1).map((fence) => fence.body);
  const afterCommand = body.slice(given === undefined ? first?.start : first?.end);
  chat.ran(unescaped(command), first ? statusIn(afterCommand) : 'unknown', output.join('\n'));
}

/** Parameters are often cut short, so they are not parsed as a whole. */
function jsonCommand(parameters: string): string | undefined {
  const quoted = /"(?:original|command|cmd)": ("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-f]{4}){1,20000}")/i.exec(
    parameters,
  )?.[1];
  try {
    return quoted && String(JSON.parse(quoted));
  } catch {
    return undefined;
  }
}

function addEdits(chat: Chat, summary: string, body: string, fences: Fence[]): void {
  const changesIn = (text: string): ReturnType<typeof diffChanges> =>
    closedFences(text).flatMap((fence) => (fence.language === 'diff' ? diffChanges(unescaped(fence.body)) : []));
  const patched = [...body.matchAll(PATCHED_FILE)];
  patched.forEach(({ 1: verb, 2: path = '', index }, n) => {
    if (verb === 'Delete') chat.edit({ path, certain: true, deleted: true });
    else chat.edited(path, changesIn(body.slice(index, patched[n + 1]?.index)));
  });
  if (patched.length > 0) return;
  const named = EDITED_PATH.map((pattern) => pattern.exec(`${summary}\n${body}`)).find(Boolean);
  const path = named?.[1] ?? named?.[2] ?? /`([^`\n]{1,600})`/.exec(summary)?.[1];
  const changes = changesIn(body);
  const [first] = fences;
  const result = fences.at(-1);
  if (changes.length === 0 && first && result && first !== result && first.language !== 'json') {
    // A written file can hold fences of its own: it runs up to the fence of the result.
    const file = body.slice(body.indexOf('```'), result.start).trimEnd();
    changes.push({ written: file.slice(file.indexOf('\n') + 1, file.lastIndexOf('\n')) });
  }
  if (path) chat.edited(path.trim(), changes);
  else if (fences.length > 0) chat.unnamedEdit();
}

const ENTITIES: Record<string, string> = { '#96': '`', amp: '&', lt: '<', gt: '>', quot: '"' };

function unescaped(text: string): string {
  return text.replace(/&(#96|amp|lt|gt|quot);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}
