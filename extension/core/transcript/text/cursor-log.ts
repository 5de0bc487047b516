// Cursor's older agent transcripts: the same log as its JSONL, written as plain text.
import { actionOf } from '../logs/tools/actions.js';
import type { TextReader } from '../reader.js';
import { Chats, type Chat } from './chats.js';
import { firstUnfenced } from './fences.js';
import { sectionsAt } from './sections.js';

/** Edited files are written out unquoted, and YAML has `user:` lines too, so a prompt's line must be followed by a tag. */
const PROMPT = /^user:\n(?=\s{0,9}(?:<[a-z_]{4,40}>|\[Image\]))/gm;
const AGENT = /(?<=\n\n)assistant:$|^\[Tool (?<part>call|result)\] ?(?<tool>[\w.-]*)$/;
const MARK = new RegExp(`${PROMPT.source}|${AGENT.source}`, 'gm');
const ARGUMENT =
  /^ {2}(path|contents|old_string|new_string|replace_all|command|description|working_directory|block_until_ms|required_permissions|todos|merge|offset|limit|target_directory):(?: |$)/gm;
const THINKING = /<think>[^]*?(?:<\/think>|(?![^]))|^\[Thinking\].*(?:\n.+)*/gm;
const LOG_PATH = /agent-transcripts[\\/]([^\\/]+)\.txt$/;

export const cursorTextLog: TextReader = {
  detect: (head) => (head.includes('\n<user_query>') ? (firstUnfenced(head, PROMPT)?.index ?? -1) : -1),

  read(text, origin) {
    const chats = new Chats('cursor-log');
    const chat = chats.current;
    chat.session.hostId = LOG_PATH.exec(origin.path ?? '')?.[1] ?? null;
    for (const { mark, body } of sectionsAt(text, [...text.matchAll(MARK)])) {
      if (mark.groups?.part === 'call') readCall(chat, mark.groups.tool ?? '', body);
      else if (mark[0] === 'assistant:') chat.say(body.replace(THINKING, ''));
      else if (!mark.groups?.part) chat.prompt(body.split('<user_query>')[1]?.split('</user_query>')[0] ?? '');
    }
    return chats.reading();
  },
};

/** Results are not logged, so the call is the only sign of an edit. */
function readCall(chat: Chat, tool: string, body: string): void {
  const input: Record<string, string> = {};
  const padded = `  ${body.trimStart()}`;
  const seen = new Set<string | undefined>();
  // A name that comes again, or after a whole file's contents, is a line of the file being written.
  const firsts = [...padded.matchAll(ARGUMENT)].filter(
    ([, name]) => !seen.has(name) && !seen.has('contents') && seen.add(name),
  );
  firsts.forEach((start, at) => {
    input[start[1] ?? ''] = padded.slice(start.index + start[0].length, firsts[at + 1]?.index).trimEnd();
  });
  const { command, changes = [], viewed, todos } = actionOf(tool, input);
  if (command) chat.ran(command);
  for (const change of changes) chat.edit({ ...change, certain: true });
  if (viewed) chat.view(viewed);
  if (todos) chat.todos(todos([], '').map(({ text, status }) => ({ text, status })));
}
