import type { Todo } from '../../session.js';
import type { Chat } from '../chats.js';
import { linkedPaths } from '../links.js';

const COMMAND = 'Ran terminal command:';
const UNNAMED_EDIT = /^Using "(?:(?:Multi-)?Replace String in Files?|Apply Patch|Edit Files?|Insert Edit[\w ]{0,20})"/;
const EDIT = /^(?:Created|Creating|Replac(?:ing|ed)|Edit(?:ed|ing)|Generating patch|Updated)\b/;
const TODO = /^(Starting|Completed): [*_](.{1,300})[*_] \(\d+\/\d+\)/;
/** Links of tool lines mostly have no text, which marks them in any language. */
const TOOL_LINK =
  /^.{0,80}\[\]\((?:file|vscode-)|^(?:Read|Created) \[\]\(\)|^(?:Read|Created|Edited|Replacing [\w ]{1,40} in) \[[^\]\n]{1,200}\]\(file:\S{1,600}\)(?:, lines [\w ]{1,30})?$/;
const NOISE =
  /^(?:Made changes\.$|Run in Terminal$|Using "[^"\n]{0,80}"$|Searched (?:for|codebase|text) |Ran `|Completed with input: |(?:Created|Updated|Read) \d+ todos?$|Updated todo list$|Opened Simple Browser at |Fetched (?:http|\d+ resources)|Checked .{0,80}(?:problems? found|terminal output)$|Optimizing tool selection|Continue to iterate\?$|Copilot has been working on this problem|\[object Object\]$|Got (?:last terminal command|output for))/;
const COMPACTION = /^Summariz(?:ed|ing) conversation history(?:\.\.\.)?/;
const MAX_COMMAND_PARAGRAPHS = 60;

export function isToolLine(paragraph: string): boolean {
  return (
    paragraph.startsWith(COMMAND) ||
    [UNNAMED_EDIT, TODO, TOOL_LINK, NOISE, COMPACTION].some((kind) => kind.test(paragraph))
  );
}

export function addReply(chat: Chat, body: string, todos: Map<string, Todo['status']>): void {
  // Each edit leaves an empty fence, often with the next sentence stuck to it.
  const paragraphs = body.replace(/(?<=^ ?|\n\n)(?:`{3,4}\n{1,2}`{3,4}(?:\n{1,2}|$))+/g, '').split('\n\n');
  for (let n = 0; n < paragraphs.length; n++) {
    const paragraph = paragraphs[n]?.trim() ?? '';
    const [, progress, todo] = TODO.exec(paragraph) ?? [];
    if (paragraph.startsWith(COMMAND)) {
      const end = commandEnd(paragraphs, n);
      chat.ran(paragraphs.slice(n, end).join('\n\n').trim().slice(COMMAND.length));
      n = end - 1;
    } else if (UNNAMED_EDIT.test(paragraph)) addUnnamedEdit(chat, paragraphs[n - 1]?.trim() ?? '');
    else if (todo) {
      todos.set(todo, progress === 'Completed' ? 'done' : 'in_progress');
    } else if (COMPACTION.test(paragraph)) {
      chat.compacted();
      chat.say(paragraph.replace(COMPACTION, ''));
    } else if (TOOL_LINK.test(paragraph)) addFiles(chat, paragraph);
    else if (!NOISE.test(paragraph)) {
      const start = n;
      while (n + 1 < paragraphs.length && !isToolLine(paragraphs[n + 1]?.trim() ?? '')) n++;
      chat.say(
        paragraphs
          .slice(start, n + 1)
          .join('\n\n')
          .replace(/Made changes\.\s*$/, ''),
      );
    }
  }
}

/** An edit right after a read most likely changed the file that was read. */
function addUnnamedEdit(chat: Chat, previous: string): void {
  const path = previous.startsWith('Read [') ? linkedPaths(previous)[0] : undefined;
  chat.unnamedEdit();
  if (path && !isFolder(path)) chat.edit({ path, certain: false });
}

function addFiles(chat: Chat, line: string): void {
  for (const path of linkedPaths(line)) {
    if (!EDIT.test(line)) chat.view(path);
    else if (!line.startsWith('Creat') || !isFolder(path)) chat.edited(path);
  }
}

/** Creating a folder and creating a file read the same. */
function isFolder(path: string): boolean {
  return /\/(?:[^./]+|\.(?:github|vscode|devcontainer|husky|claude))$/.test(path) && !/(?:file|LICENSE)$/.test(path);
}

/** A command has no terminator. It goes on past a blank line while a quote or a here-document is open. */
function commandEnd(paragraphs: string[], start: number): number {
  let command = '';
  for (let n = start; n < start + MAX_COMMAND_PARAGRAPHS; n++) {
    const paragraph = paragraphs[n];
    if (paragraph === undefined || (n > start && isToolLine(paragraph.trim()))) break;
    command += `${paragraph}\n\n`;
    if (!isOpen(command)) return n + 1;
  }
  return start + 1;
}

function isOpen(command: string): boolean {
  const hereDocument = /<<-? ?['"]?([A-Za-z_]\w{0,40})/.exec(command)?.[1];
  if (hereDocument) return !command.includes(`\n${hereDocument}\n`);
  let quote = '';
  for (const [mark] of command.matchAll(/\\.|["']/g)) {
    if (mark === quote) quote = '';
    else if (!quote && mark.length === 1) quote = mark;
  }
  return quote !== '';
}
