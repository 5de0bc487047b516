import { withoutBlocks } from '../injected.js';
import type { Origin } from '../reader.js';
import { excerpt } from '../session-builder.js';
import type { Chat } from './chat.js';
import { fields, firstString, number, objects, string, textOf, time, type Fields } from './fields.js';
import type { ChatReader, LogFormat } from './log-format.js';
import { actionOf, type Action } from './tools/actions.js';
import { exitStatus, type Result } from './tools/calls.js';

const MESSAGE_TYPES = new Set(['user', 'gemini', 'info', 'error', 'warning']);
const INJECTED = /<(session_context|hook_context)>/g;
/** A command to the host, such as `/chat save`, but not a path. */
const NOT_A_PROMPT = /^(?:\/[\w:-]+(?:\s|$)|\?|This is the Gemini CLI\. We are setting up|System: Please continue)/;
const REFERENCED_FILES = '--- Content from referenced files ---';

/** What is kept of a message until the log ends: any later record may replace it. */
interface Message {
  id: string;
  type: string;
  text: string;
  timestamp: string | null;
  model: string | null;
  tokens: number | null;
  calls: { tool: string; action: Action; result: Result | null }[];
}

const isHeader = (record: Fields): boolean =>
  'projectHash' in record || ('sessionId' in record && ('startTime' in record || Array.isArray(record.messages)));
const isMessage = (record: Fields): boolean =>
  'id' in record && MESSAGE_TYPES.has(string(record.type)) && ('content' in record || 'toolCalls' in record);

export const geminiLog: LogFormat = {
  format: 'gemini-log',
  appendOnly: false,
  recognises: (record) => isHeader(record) || isMessage(record) || '$set' in record,
  open: (chat, origin) => new GeminiReader(chat, origin),
};

class GeminiReader implements ChatReader {
  private readonly messages: Message[] = [];
  private readonly positions = new Map<string, number>();

  constructor(
    private readonly chat: Chat,
    private readonly origin: Origin,
  ) {}

  startsAnother(record: Fields): boolean {
    return isHeader(record) && this.messages.length > 0 && record.sessionId !== this.chat.session.hostId;
  }

  add(record: Fields): boolean {
    if (typeof record.$rewindTo === 'string') this.rewind(record.$rewindTo);
    else if (isMessage(record)) this.put(record);
    else if ('$set' in record || isHeader(record)) this.merge(fields(record.$set ?? record));
    else return false;
    return true;
  }

  finish(): void {
    for (const message of this.messages) replay(message, this.chat);
  }

  /** A compaction sets a shorter list of messages. Those that it drops were still said, so they stay. */
  private merge(metadata: Fields): void {
    const { session } = this.chat;
    session.hostId = firstString(metadata.sessionId, session.hostId);
    session.title = firstString(metadata.summary, session.title);
    if (metadata.kind === 'subagent') {
      session.subagent = true;
      session.parentHostId = /[\\/]chats[\\/]([^\\/]+)[\\/][^\\/]+$/.exec(this.origin.path ?? '')?.[1] ?? null;
    }
    for (const message of objects(metadata.messages)) this.put(message, true);
  }

  private put(record: Fields, inList = false): void {
    const message = digest(record);
    if (!MESSAGE_TYPES.has(message.type)) this.chat.unknownMessages++;
    const position = this.positions.get(message.id) ?? this.messages.length;
    const old = this.messages[position];
    // A list that is written again from the model's history has lost its tokens and results.
    if (old && inList && (old.tokens ?? old.calls.length) && !message.tokens) return;
    this.messages[position] = message;
    if (message.id) this.positions.set(message.id, position);
  }

  private rewind(id: string): void {
    for (const message of this.messages.splice(this.positions.get(id) ?? 0)) this.positions.delete(message.id);
  }
}

function digest(record: Fields): Message {
  return {
    id: string(record.id),
    type: string(record.type),
    text: textOf(record.displayContent) || textOf(record.content),
    timestamp: time(record.timestamp),
    model: firstString(record.model),
    tokens: number(fields(record.tokens).input),
    calls: objects(record.toolCalls).map((call) => {
      const tool = string(call.name);
      return { tool, action: actionOf(tool, call.args), result: resultOf(call) };
    }),
  };
}

/** Null for a call that has not ended. */
function resultOf(call: Fields): Result | null {
  const response = fields(fields(objects(call.result)[0]?.functionResponse).response);
  const error = response.error === '(none)' ? '' : string(response.error);
  const whole = [string(response.output), error].filter(Boolean).join('\n') || string(call.resultDisplay);
  const result = (status: Result['status'], text = whole): Result => ({
    status,
    output: excerpt(text),
    size: whole.length,
  });
  if (call.status === undefined) return result('unknown');
  if (call.status === 'cancelled') return result('rejected');
  if (call.status === 'error') return result('failed');
  if (call.status !== 'success') return null;
  if (call.name !== 'run_shell_command') return result('ok');
  // The tool succeeds whatever its command returns. Newer versions leave out a code of 0.
  const code = number(response.exitCode) ?? [...whole.slice(-400).matchAll(/^Exit Code: (-?\d+)/gm)].at(-1)?.[1] ?? 0;
  return result(exitStatus(code), firstString(call.resultDisplay) ?? whole);
}

function replay({ type, text, timestamp, model, tokens, calls }: Message, chat: Chat): void {
  if (type === 'error') chat.error('API', text, timestamp);
  else if (type === 'info' && text.startsWith('Request cancelled')) chat.interrupted();
  else if (type === 'user' && /^\s*<(?:state_snapshot|scratchpad)>/.test(text)) chat.compaction(timestamp, text.trim());
  else if (type === 'user') {
    const typed = withoutBlocks(text.split(REFERENCED_FILES)[0] ?? '', INJECTED).trim();
    if (!NOT_A_PROMPT.test(typed)) chat.prompt(typed, timestamp);
  } else if (type === 'gemini') {
    // The host writes this answer to its own summary.
    if (!text.startsWith('Got it. Thanks for the')) chat.say(text, timestamp);
    for (const { tool, action, result } of calls) {
      const call = chat.calls.start('', tool, action, timestamp);
      if (result) chat.calls.answer(call, result);
    }
    chat.session.model = model ?? chat.session.model;
    chat.tokens(tokens);
  }
}
