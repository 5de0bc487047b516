import type { Todo } from '../../session.js';
import { linkedPaths } from '../links.js';
import * as words from './words.js';

export const COMMAND = 'Ran terminal command:';
/** Follows a tool's line, in English whatever the editor's language. */
export const INPUT = /(?:^|\n)(?:Completed|Errored) with input: /;
/** Stands for the empty fences that an edit leaves. */
export const EDIT_FENCE = '```\n```';

export type ToolLine =
  | { kind: 'command' | 'unnamed edit' | 'fence' | 'noise' }
  | { kind: 'read' | 'created' | 'changed'; paths: string[] }
  | { kind: 'listed edit'; name: string }
  | { kind: 'todo'; todo: Todo }
  | { kind: 'compaction' | 'progress'; prose: string };

/** Links of tool lines mostly have no text, which marks them in any language. */
const TOOL_LINK =
  /^.{0,80}\[\]\((?:file|vscode-)|^(?:Read|Created) \[\]\(\)|^(?:Read|Created|Edited|Replacing [\w ]{1,40} in) \[[^\]\n]{1,200}\]\(file:\S{1,600}\)(?:, lines [\w ]{1,30})?$/;
const NOISE =
  /^(?:(?:Made changes\.|Se realizaron cambios\.|Änderungen vorgenommen\.|已进行更改。)$|Run in Terminal$|Searched (?:for|codebase|text) |Ran `|(?:Added|Created|Updated|Read) \d+ todos?$|(?:Updated|Read) todo list$|Read changed files in |Opened Simple Browser at |Fetched (?:http|\d+ resources)|Checked .{0,80}(?:problems? found|terminal output)$|Continue to iterate\?$|Copilot has been working on this problem|Selected "[^"\n]{1,40}"$|Got (?:last terminal command|output for))/;
/** A question with buttons: its title, then a message that the copy fails to print. */
const CONFIRMATION = /^(?:.{1,200}\n)?\[object Object\]$/;
const COMPACTION =
  /^(?:Summariz(?:ed|ing) conversation history(?:\.\.\.)?|Compact(?:ed conversation$|ing conversation\.\.\.)|\*Conversation compacted\*)/;
const PROGRESS = /^[^.\n]{1,70}(?:\.\.\.|…)/;
const TODO = /^([\p{L} ]{2,30}?) ?(?:[:：] ?[*_](.{1,300})[*_] ?\(\d+\/\d+\)|\(\d+\/\d+\) ?[*_](.{1,300})[*_]$)/u;
const NAMED_TOOL = /^([\p{L} ]{0,20})["“„«「]([^"“”«»「」\n]{0,80})["”“»」]([\p{L} ]{0,20})$/u;
const LINK = /\[[^[\]\n]{0,200}\]\((?:[^()\n]|\([^()\n]{0,100}\)){0,2000}\)?/g;
const QUOTED = /`[^`\n]*`|"[^"\n]*"/g;
/** What selecting the panel by hand gives for an edit. */
const LISTED_EDIT = /^Edited\n(\S{1,200}\.\w{1,10})\+\d+-\d+$/;

/** What the editor printed a paragraph for. Undefined for the model's own words. */
export function toolLineOf(paragraph: string, next = ''): ToolLine | undefined {
  if (paragraph === EDIT_FENCE) return { kind: 'fence' };
  if (paragraph.startsWith(COMMAND)) return { kind: 'command' };
  const input = paragraph.search(INPUT);
  if (input < 0 || paragraph.lastIndexOf('\n', input - 1) > 0) return bareLineOf(paragraph, next);
  return bareLineOf(paragraph.slice(0, input).trim(), next) ?? { kind: 'noise' };
}

function bareLineOf(line: string, next: string): ToolLine | undefined {
  const [, progress = '', before, after] = TODO.exec(line) ?? [];
  const text = before ?? after;
  if (text) return { kind: 'todo', todo: { text, status: words.DONE.test(progress) ? 'done' : 'in_progress' } };
  if (COMPACTION.test(line)) return { kind: 'compaction', prose: line.replace(COMPACTION, '') };
  const [notice = ''] = PROGRESS.exec(line) ?? [];
  if (words.OPTIMIZE.test(notice) && words.TOOL.test(notice))
    return { kind: 'progress', prose: line.slice(notice.length) };
  if (TOOL_LINK.test(line)) return { kind: fileAction(line), paths: linkedPaths(line) };
  const name = LISTED_EDIT.exec(line)?.[1];
  if (name) return { kind: 'listed edit', name };
  const isNoise = NOISE.test(line) || CONFIRMATION.test(line) || isSearch(line) || isTodoNotice(line);
  return namedTool(line, next) ?? (isNoise ? { kind: 'noise' } : undefined);
}

/** `Using "Apply Patch"`. Before an edit's fence the shape is proof enough. */
function namedTool(line: string, next: string): ToolLine | undefined {
  const [, before = '', name, after = ''] = NAMED_TOOL.exec(line) ?? [];
  const verb = (before + after).trim();
  if (name === undefined || verb.split(/ +/).length > 2) return undefined;
  if (!words.USING.test(verb)) return next === EDIT_FENCE ? { kind: 'unnamed edit' } : undefined;
  return { kind: words.CHANGE.test(name) ? 'unnamed edit' : 'noise' };
}

/** The verb stands before the links or after them, as the language has it. */
function fileAction(line: string): 'read' | 'created' | 'changed' {
  const [first = ''] = line.split('\n', 1);
  const verb = first.replace(LINK, '').replace(QUOTED, '');
  if (words.CHANGE.test(verb)) return 'changed';
  return words.CREATE.test(verb) ? 'created' : 'read';
}

/** One line and no sentence: the editor ends none of these with a stop. */
function isLabel(line: string, length: number): boolean {
  return line.length <= length && /^[\p{L}\d"`].*[\p{L}\d]$/u.test(line) && !/^\d+[.)] /.test(line);
}

/** A quoted query, then a count after a comma. */
function isSearch(line: string): boolean {
  if (!isLabel(line, 1000)) return false;
  const rest = line.replace(QUOTED, '');
  const count = /[,，、。][^,，、。]{1,30}$/.exec(rest)?.[0] ?? '';
  return rest !== line && rest.length <= 80 && words.SEARCH.test(rest) && words.RESULT.test(count);
}

/** "Created 3 todos" and "Updated todo list", translated. */
function isTodoNotice(line: string): boolean {
  if (!isLabel(line, 50) || /[^\p{L}\d -]/u.test(line) || !words.TODOS.test(line)) return false;
  return /\d/.test(line) ? words.CREATE.test(line) : words.UPDATE.test(line);
}

/** "Made changes.", which closes a reply that edited a file, in any language. */
export function isEditSummary(paragraph: string): boolean {
  return /^\p{L}{1,16}(?: \p{L}{1,16}){0,3}[.。]$/u.test(paragraph) && words.CHANGES.test(paragraph);
}
