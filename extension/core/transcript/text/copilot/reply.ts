import type { Todo } from '../../session.js';
import type { Chat } from '../chats.js';
import { isAgentFile } from '../workspace.js';
import { COMMAND, EDIT_FENCE, INPUT, isEditSummary, type ToolLine, toolLineOf } from './lines.js';

const MAX_COMMAND_PARAGRAPHS = 60;
const EDITS = new Set<ToolLine['kind'] | undefined>(['unnamed edit', 'listed edit', 'created', 'changed', 'fence']);

export function addReply(chat: Chat, body: string, todos: Map<string, Todo['status']>): void {
  const paragraphs = paragraphsOf(body);
  const lines = paragraphs.map((paragraph, n) => toolLineOf(paragraph.trim(), paragraphs[n + 1]?.trim()));
  if (lines.some((line) => EDITS.has(line?.kind)) && isEditSummary(paragraphs.at(-1)?.trim() ?? ''))
    lines[lines.length - 1] = { kind: 'noise' };
  // An edit's fence can come some tool lines after its own line, and newer versions print no line.
  let announced = false;
  for (let n = 0; n < paragraphs.length; n++) {
    const [line, start] = [lines[n], n];
    if (!line) {
      while (n + 1 < paragraphs.length && !lines[n + 1]) n++;
      const prose = paragraphs.slice(start, n + 1).join('\n\n');
      chat.say(prose.replace(/(?:Made changes\.|Continued with Autopilot)\s*$/, ''));
    } else if (line.kind === 'command') {
      n = commandEnd(paragraphs, lines, start) - 1;
      const [command = ''] = paragraphs
        .slice(start, n + 1)
        .join('\n\n')
        .split(INPUT, 1);
      chat.ran(command.trim().slice(COMMAND.length));
    } else if (line.kind === 'todo') todos.set(line.todo.text, line.todo.status);
    else if (line.kind !== 'fence' || !announced) addAction(chat, line, lines[n - 1]);
    announced = line !== undefined && line.kind !== 'fence' && (announced || EDITS.has(line.kind));
  }
}

/** An edit's mark becomes a paragraph of its own: the next sentence is often stuck to it. */
function paragraphsOf(body: string): string[] {
  return body
    .replace(
      /(?<=^ ?|\n\n|\nSummarized conversation history\n)(?:`{3,4}\n{1,2}`{3,4}(?:\n{1,3}|$))+/g,
      `\n\n${EDIT_FENCE}\n\n`,
    )
    .replace(/^Edited\n\S{1,200}\+\d+-\d+$/gm, '\n\n$&\n\n')
    .trimEnd()
    .split(/(?<!\n)\n\n/);
}

function addAction(chat: Chat, line: ToolLine, previous: ToolLine | undefined): void {
  if (line.kind === 'compaction') chat.compacted();
  if ('prose' in line) chat.say(line.prose);
  else if (line.kind === 'listed edit') chat.edit({ path: line.name, certain: false });
  else if (line.kind === 'unnamed edit' || line.kind === 'fence') addUnnamedEdit(chat, previous);
  else if ('paths' in line)
    for (const path of line.paths) {
      if (line.kind === 'read') chat.view(path);
      else if (line.kind === 'changed' || !isFolder(path)) chat.edited(path);
    }
}

/** An edit right after a read most likely changed the file that was read. */
function addUnnamedEdit(chat: Chat, previous: ToolLine | undefined): void {
  const path = previous?.kind === 'read' ? previous.paths[0] : undefined;
  chat.unnamedEdit();
  if (path && !isFolder(path) && !isAgentFile(path)) chat.edit({ path, certain: false });
}

/** Creating a folder and creating a file read the same. */
function isFolder(path: string): boolean {
  return /\/(?:[^./]+|\.(?:github|vscode|devcontainer|husky|claude))$/.test(path) && !/(?:file|LICENSE)$/.test(path);
}

/** A command has no terminator. It goes on past a blank line while a quote or a here-document is open. */
function commandEnd(paragraphs: string[], lines: (ToolLine | undefined)[], start: number): number {
  const opening = ` with input: ${
    paragraphs[start]
      ?.trim()
      .slice(COMMAND.length + 1)
      .split('\n', 1)[0] ?? ''
  }`;
  let command = '';
  for (let n = start; n < start + MAX_COMMAND_PARAGRAPHS; n++) {
    const paragraph = paragraphs[n];
    // The input repeats the command, so it is as many paragraphs long.
    if (paragraph?.includes(opening)) return 2 * n - start + 1;
    if (paragraph === undefined || (n > start && lines[n])) break;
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
