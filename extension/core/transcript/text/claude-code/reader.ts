import { isHostCommand } from '../../host-commands.js';
import type { TextReader } from '../../reader.js';
import type { Command } from '../../session.js';
import { diffChanges } from '../changes.js';
import { type Chat, Chats } from '../chats.js';
import { firstUnfenced } from '../fences.js';
import { statusIn, todosIn } from '../tool-results.js';
import { type Block, blocksOf, CALL } from './blocks.js';
import { MIN_WIDTH, unwrap } from './unwrap.js';

const BANNER_LINE = /^.{0,40}[\u2580-\u259f╭│].{0,40}(?:Claude Code v\d+\.\d|Welcome to Claude Code)/gm;
const NO_PROMPT =
  /^(?:Press up to edit queued messages|Try ".{1,80}"$|Unknown (?:slash command|skill):|\/\S+ is running…)/;
const NO_PROSE =
  /^(?:Update Todos$|(?:Updated plan|Entered plan mode|Compact summary|User (?:approved|rejected|answered) Claude's \w+:?)$|(?:Background command|Agent) ".{1,300}" (?:completed|failed|was stopped)|.{0,200}\(ctrl\+[or] to expand\)$)/;
/** Each version adds tools. One of an unknown name is a call by its shape, where a result stands under it. */
const OTHER_CALL = /^([A-Z]\w{1,40}(?: [A-Z]\w{1,20}){0,2})\([^]*\)$/;
/** An MCP call without arguments, and the end of a background task. */
const ACTIVITY =
  /^[\w.:-]{1,60} - [\w .-]{1,80} \(MCP\)$|^(?:Background command|Agent) ".{1,300}" finished(?: · .{1,60})?$/;
const INTERRUPTION = /^Interrupted(?: by user| ·|$)/m;

export const claudeCodeExport: TextReader = {
  detect(head) {
    const banner = firstUnfenced(head, BANNER_LINE);
    const first = firstUnfenced(head, /^[●⏺❯] /gm);
    if (banner && first) return Math.min(banner.index, first.index);
    return first && firstUnfenced(head, /^ {0,4}⎿/gm) ? first.index : -1;
  },

  read(text) {
    const chats = new Chats('claude-code-export');
    const blocks = blocksOf(text);
    // The user's commands wait for an agent's turn: a turn of their own would shift the numbers that citations use.
    const typed: Block[] = [];
    const addTyped = (): void => {
      for (const block of typed.splice(0)) addShell(chats.current, block);
    };
    const endChat = (): void => {
      // Commands alone are no conversation.
      if (chats.current.session.turns.length > 0) addTyped();
      typed.length = 0;
    };
    blocks.forEach((block, n) => {
      if (block.kind === 'shell') typed.push(block);
      else if (block.kind === 'banner') {
        if (blocks[n + 1]?.kind !== 'compaction') endChat();
        // The banner is drawn again after a compaction, in the same conversation.
        const chat = blocks[n + 1]?.kind === 'compaction' ? chats.current : chats.start();
        const folder = /(?:^|[ │])((?:~|\/|[A-Z]:\\)[^│]*)/.exec(
          block.lines.findLast((line) => /[▘▝│] .*[~/\\]/.test(line.slice(0, 300))) ?? '',
        );
        if (folder?.[1] && !folder[1].includes('…')) chat.session.cwd = folder[1].trim();
        chat.session.model =
          /(?:Opus|Sonnet|Haiku) [\d.]+(?: \(1M context\))?/.exec(block.lines.join('\n'))?.[0] ?? null;
      } else if (block.kind === 'compaction') chats.current.compacted();
      else if (block.kind === 'prompt') addPrompt(chats.current, block);
      else if (block.kind === 'agent') {
        if (typed.length > 0 && !NO_PROSE.test(unwrap(block.lines, MIN_WIDTH.prose))) addTyped();
        addAgent(chats.current, block);
      }
      if (chats.current.session.turns.at(-1)?.role === 'assistant') addTyped();
    });
    endChat();
    return chats.reading();
  },
};

function addPrompt(chat: Chat, { lines, result }: Block): void {
  const typed = unwrap(lines, MIN_WIDTH.prose).replace(/ ?\\$/gm, '');
  if (!isHostCommand(typed) && !NO_PROMPT.test(typed)) chat.prompt(typed);
  if (/^\/rename /.test(typed)) chat.session.title = typed.slice('/rename '.length);
  if (/^\/compact\b/.test(typed) && chat.session.compactions.at(-1)?.turn !== chat.session.turns.length)
    chat.compacted();
  if (INTERRUPTION.test(result.join('\n'))) chat.interrupted();
  else if (/^(?:API Error|Claude usage limit)/.test(result[0] ?? '')) chat.error('api', result.join('\n'));
}

/** The host prints a failed command's output like any other, so success is never known. */
function addShell(chat: Chat, { lines, result }: Block): void {
  const output = result.join('\n').replace(/^\((?:\w+ completed with no output|No content|No output)\)/, '');
  chat.ran(unwrap(lines, MIN_WIDTH.call), /^Error: Exit code/.test(output) ? 'failed' : 'unknown', output);
}

function addAgent(chat: Chat, block: Block): void {
  const result = block.result.join('\n').trim();
  const other = result ? OTHER_CALL.exec(block.lines.join('\n').trim()) : null;
  const tool = (CALL.exec(block.lines[0] ?? '') ?? other)?.[1];
  const text = unwrap(block.lines, tool ? MIN_WIDTH.call : MIN_WIDTH.prose);
  if (tool) addCall(chat, tool, text.slice(tool.length + 1).replace(/\)(?: timeout: [\w ]{1,12})?$/, ''), result);
  else {
    if (ACTIVITY.test(text)) chat.agentTurn();
    else if (!NO_PROSE.test(text)) chat.say(text);
    if (/^(?:API Error|Claude usage limit)/.test(result)) chat.error('api', result);
    const todos = todosIn(result);
    if (todos.length > 0) chat.todos(todos);
  }
  if (INTERRUPTION.test(result)) chat.interrupted();
  const objection = /^Tool use rejected with user message:([^]+)/.exec(result)?.[1];
  if (objection) chat.prompt(objection.replace(/\s+/g, ' '));
}

function addCall(chat: Chat, tool: string, argument: string, result: string): void {
  const stopped = statusIn(result) === 'rejected' || /^(?:Interrupted|No \(tell Claude)/.test(result);
  const failed = /^Error\b/.test(result);
  const path = argument.replace(/\n */g, '');
  // A subagent can be named Bash too.
  if ((tool === 'Bash' || tool === 'PowerShell') && !/^Done \(\d+ tool use/.test(result))
    chat.ran(argument.replace(/\n {1,4}/g, '\n'), commandStatus(result, stopped, failed), result);
  else if (failed) chat.error(tool, result);
  else if (stopped) chat.agentTurn();
  else if (tool === 'Read' || tool === 'List') chat.view(path.split(' · ', 1)[0] ?? path);
  else if (/^(?:Write|Create|Update|\w*Edit)$/.test(tool)) {
    const shown = result
      .split('\n')
      .slice(1)
      .filter((line) => !/^ *… \+\d+ lines/.test(line));
    const diff = shown.map((line) => /^ *\d+ ?([+-].*)/.exec(line)?.[1] ?? '').join('\n');
    const written = shown.map((line) => line.replace(/^ {0,6}\d+(?: |$)/, '')).join('\n');
    chat.edited(path, result.startsWith('Wrote') ? [{ written }] : diffChanges(diff));
  } else chat.agentTurn();
}

/** Success has no marker: a result that is no error is one. */
function commandStatus(result: string, stopped: boolean, failed: boolean): Command['status'] {
  if (stopped) return 'rejected';
  if (failed) return 'failed';
  return !result || /^(?:Running|Waiting)/.test(result) ? 'unknown' : 'ok';
}
