import { decoded, fields, firstString, list, objects, pathOf, string, type Fields } from '../fields.js';
import { patchChanges, type Change } from './patch.js';
import { createTask, updateTask, writeTodos, type TodoUpdate } from './todos.js';

/** What a tool call asks for. */
export interface Action {
  command?: string;
  changes?: Change[];
  viewed?: string;
  todos?: TodoUpdate;
  /** Prose for the user that travels as a tool's argument, such as a plan. */
  said?: string;
}

function target(input: Fields): string {
  const { file_path, filePath, path, notebook_path, absolute_path, dir_path, target_file, target_directory } = input;
  const named = firstString(file_path, filePath, path, notebook_path, absolute_path, dir_path, target_file);
  return pathOf(named ?? firstString(target_directory, input.TargetFile, input.AbsolutePath, input.DirectoryPath));
}

function anyString(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === 'string');
}

function change(hunk: Fields, path: string): Change {
  const whole = anyString(hunk.content, hunk.contents, hunk.file_text, hunk.CodeContent, hunk.new_source);
  const part = anyString(hunk.new_string, hunk.newString, hunk.new_str, hunk.ReplacementContent, hunk.newCode);
  const written = part ?? whole ?? anyString(hunk.code, hunk.code_edit);
  const replaced = firstString(hunk.old_string, hunk.oldString, hunk.old_str, hunk.TargetContent);
  return { path, ...(written === undefined ? {} : { written }), ...(replaced ? { replaced } : {}) };
}

function edit(input: Fields): Action {
  const hunks = objects(decoded(input.edits ?? input.replacements ?? input.ReplacementChunks));
  const changes = (hunks.length ? hunks : [input]).map((hunk) => change(hunk, target(hunk) || target(input)));
  return { changes: changes.filter(({ path }) => path) };
}

/** The line that the agent wrote, without the shell that the host wraps around it. */
export function commandLine(command: unknown): string {
  if (!Array.isArray(command)) return string(command);
  const words = list(command).map(string);
  return words.length > 2 && /^(?:-l?c|-Command|\/c)$/i.test(words.at(-2) ?? '')
    ? string(words.at(-1))
    : words.join(' ');
}

function run(input: Fields): Action {
  const command = commandLine(input.command ?? input.cmd ?? input.CommandLine);
  const isPatch = /(?:^|&& )apply_?patch\b/.test(command) && command.includes('*** Begin Patch');
  if (isPatch) return { changes: patchChanges(command) };
  return command.trim() ? { command } : {};
}

type Describe = (input: Fields, raw: unknown) => Action;

const KINDS: [Describe, string][] = [
  [
    run,
    'bash powershell shell shellcommand execcommand containerexec runcommand runshellcommand runinterminal runterminalcmd',
  ],
  [
    edit,
    'write edit multiedit notebookedit strreplace searchreplace editfile create createfile writefile writetofile replace ' +
      'replacefilecontent multireplacefilecontent replacestringinfile multireplacestringinfile inserteditintofile',
  ],
  [(input, raw) => ({ changes: patchChanges(firstString(input.input, input.patch, raw) ?? '') }), 'applypatch'],
  [(input) => (target(input) ? { changes: [{ path: target(input), deleted: true }] } : {}), 'delete deletefile'],
  [(input) => ({ viewed: target(input) }), 'read readfile view viewfile viewfileoutline ls listdir listdirectory'],
  [(input) => ({ todos: writeTodos(input) }), 'todowrite writetodos updateplan managetodolist'],
  [(input) => ({ todos: createTask(input) }), 'taskcreate'],
  [(input) => ({ todos: updateTask(input) }), 'taskupdate'],
  [(input) => ({ said: firstString(input.plan, input.Message) ?? '' }), 'exitplanmode createplan notifyuser'],
];

/** Every host's tools, by name in lower case without punctuation. */
const TOOLS = new Map(KINDS.flatMap(([describe, names]) => names.split(' ').map((name) => [name, describe] as const)));

export function actionOf(tool: string, input: unknown): Action {
  const describe = TOOLS.get(tool.toLowerCase().replace(/[_.]/g, ''));
  if (!describe) return {};
  const parsed = decoded(input);
  return describe(fields(parsed), parsed);
}
