import { withoutBlocks } from '../injected.js';
import type { Chat } from './chat.js';
import { blockResult } from './claude-code/result.js';
import { fields, firstString, isFields, objects, string, textOf, time, type Fields } from './fields.js';
import type { LogFormat } from './log-format.js';
import { actionOf } from './tools/actions.js';
import type { Call } from './tools/calls.js';

/** The host's context comes in tags of snake_case names, which people's own markup hardly has. */
const INJECTED = /<([a-z]{1,30}(?:_[a-z]{1,30}){1,5}|timestamp|rules)(?:\s[^<>]{0,500})?>/g;
const LOG_PATH = /agent-transcripts[\\/](?:([^\\/]+)[\\/](subagents[\\/])?)?([^\\/]+)\.jsonl$/;

const isMessage = (record: Fields): boolean =>
  (record.role === 'user' || record.role === 'assistant') && isFields(record.message) && 'content' in record.message;

export const cursorLog: LogFormat = {
  format: 'cursor-log',
  appendOnly: true,
  recognises: isMessage,
  open(chat, origin) {
    const [, folder, subagent, id] = LOG_PATH.exec(origin.path ?? '') ?? [];
    if (id) Object.assign(chat.session, { hostId: id, subagent: !!subagent, parentHostId: subagent ? folder : null });
    /** Calls of the last reply that have no id, for results that follow in order. */
    let unnamed: Call[] = [];
    return {
      startsAnother: () => false,
      add(record) {
        const { content } = fields(record.message);
        const timestamp = time(record.timestamp);
        if (record.type === 'turn_ended') readEnd(record, chat);
        else if (!isMessage(record)) return false;
        else if (record.role === 'assistant') unnamed = readReply(content, timestamp, chat);
        else readUser(content, timestamp, chat, unnamed);
        return true;
      },
    };
  },
};

function readUser(content: unknown, timestamp: string | null, chat: Chat, unnamed: Call[]): void {
  const results = objects(content).filter(({ type }) => type === 'tool_result');
  for (const block of results) {
    chat.calls.answer(chat.calls.find(string(block.tool_use_id)) ?? unnamed.shift(), blockResult(block));
  }
  if (results.length) return;
  unnamed.length = 0;
  const text = textOf(content);
  const [start, end] = [text.indexOf('<user_query>'), text.lastIndexOf('</user_query>')];
  const typed =
    start >= 0 && end > start ? text.slice(start + '<user_query>'.length, end) : withoutBlocks(text, INJECTED);
  chat.prompt(typed, timestamp);
}

function readReply(content: unknown, timestamp: string | null, chat: Chat): Call[] {
  const unnamed: Call[] = [];
  chat.say(string(content), timestamp);
  for (const block of objects(content)) {
    // The host puts this word where the model's reasoning was.
    if (block.type === 'text') chat.say(string(block.text).replace(/^\[REDACTED\]$/gm, ''), timestamp);
    if (block.type !== 'tool_use') continue;
    const [id, tool] = [string(block.id), string(block.name)];
    const call = chat.calls.start(id, tool, actionOf(tool, block.input), timestamp);
    // Results are seldom logged, so the call is the only sign of an edit.
    if (!call.command) chat.calls.answer(call, { status: 'ok', output: '' });
    if (!id) unnamed.push(call);
  }
  return unnamed;
}

function readEnd({ status, error }: Fields, chat: Chat): void {
  if (status === 'aborted') chat.interrupted();
  if (status === 'error') chat.error('agent', firstString(error, fields(error).message) ?? 'The turn failed.', null);
}
