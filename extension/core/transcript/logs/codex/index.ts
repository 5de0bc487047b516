import type { Chat } from '../chat.js';
import { fields, firstString, isFields, list, number, string, textOf, time, type Fields } from '../fields.js';
import type { ChatReader, LogFormat } from '../log-format.js';
import { replyText, typedText } from './prompt.js';
import { CodexTools } from './tools.js';

const ENVELOPES = new Set(['session_meta', 'turn_context', 'response_item', 'event_msg', 'compacted', 'world_state']);
const BOOKKEEPING = new Set(['world_state', 'token_usage_record']);
const REQUESTS = new Set(['function_call', 'custom_tool_call', 'local_shell_call']);
const OUTPUTS = new Set(['function_call_output', 'custom_tool_call_output', 'local_shell_call_output']);
const UUID_V7 = /^[0-9a-f]{8}-[0-9a-f]{4}-7/;

/** Logs from mid-2025 have no envelope: a header, then bare items. */
function isBareHeader(record: Fields): boolean {
  return (
    !('type' in record) && 'id' in record && 'timestamp' in record && ('instructions' in record || 'git' in record)
  );
}

export const codexLog: LogFormat = {
  format: 'codex-log',
  appendOnly: true,
  recognises: (record) =>
    (ENVELOPES.has(string(record.type)) && isFields(record.payload)) ||
    isBareHeader(record) ||
    record.record_type === 'state' ||
    (record.type === 'message' && fields(list(record.content)[0]).type === 'input_text'),
  open: (chat) => new CodexReader(chat),
};

class CodexReader implements ChatReader {
  private readonly tools: CodexTools;
  /** Since the last prompt: the kind of record that first gave each reply. A reply comes in up to three. */
  private readonly said = new Map<string, string>();
  private lastPrompt?: { typed: string; kind: string };

  constructor(private readonly chat: Chat) {
    this.tools = new CodexTools(chat);
  }

  /** A fork replays its parent's log, header and all. */
  startsAnother(record: Fields): boolean {
    if (record.type !== 'session_meta' && !isBareHeader(record)) return false;
    const { id } = fields(record.payload ?? record);
    return this.chat.session.hostId !== null && id !== this.chat.session.hostId && id !== this.chat.memo.ancestor;
  }

  add(record: Fields): boolean {
    const { session, memo } = this.chat;
    const payload = fields(record.payload);
    const timestamp = time(record.timestamp);
    if (record.type === 'session_meta') this.readHeader(payload);
    else if ((number(record.ordinal) ?? Infinity) < Number(memo.firstOwnOrdinal ?? 0)) return true;
    else if (record.type === 'response_item') this.readItem(payload, timestamp);
    else if (record.type === 'event_msg') this.readEvent(payload, timestamp);
    else if (record.type === 'compacted') this.chat.compaction(timestamp, firstString(payload.message));
    else if (record.type === 'turn_context') {
      session.model = firstString(payload.model, session.model);
      session.cwd ??= firstString(payload.cwd);
    } else if (isBareHeader(record)) this.readHeader(record);
    else return BOOKKEEPING.has(string(record.type)) || 'record_type' in record || this.readItem(record, timestamp);
    return true;
  }

  private readHeader(header: Fields): void {
    const { session, memo } = this.chat;
    const source = fields(header.source);
    const parent = firstString(fields(fields(source.subagent).thread_spawn).parent_thread_id, header.forked_from_id);
    memo.ancestor = firstString(header.forked_from_id, parent) ?? '';
    if (session.hostId !== null) return;
    session.hostId = firstString(header.id);
    session.parentHostId = parent ?? firstString(fields(header.history_base).thread_id);
    session.subagent = 'subagent' in source;
    session.cwd = firstString(header.cwd);
    session.branch = firstString(fields(header.git).branch);
    memo.firstOwnOrdinal = number(header.subagent_history_start_ordinal) ?? 0;
    memo.replaying = session.subagent && typeof header.forked_from_id === 'string';
  }

  private readItem(item: Fields, timestamp: string | null): boolean {
    const { memo, session } = this.chat;
    const type = string(item.type);
    if (REQUESTS.has(type)) this.tools.request(item, timestamp);
    else if (OUTPUTS.has(type)) this.tools.output(item);
    else if (type !== 'message') return type === 'reasoning' || type === 'web_search_call';
    else if (item.role === 'assistant') this.reply(textOf(item.content), 'item', timestamp);
    else if (item.role === 'user' && !memo.hasPromptEvents) {
      const texts = (Array.isArray(item.content) ? list(item.content) : [item.content]).map(textOf);
      session.cwd ??= /<cwd>([^<]+)<\/cwd>/.exec(texts[0] ?? '')?.[1] ?? null;
      const typed = texts.map(typedText).filter(Boolean).join('\n\n');
      if (typed) this.prompt(typed, timestamp);
    }
    return true;
  }

  private readEvent(event: Fields, timestamp: string | null): void {
    const { chat, tools } = this;
    const { session } = chat;
    const info = fields(event.info);
    session.contextWindow = number(event.model_context_window ?? info.model_context_window) ?? session.contextWindow;
    switch (event.type) {
      case 'user_message':
        return this.promptEvent(string(event.message), 'event', timestamp);
      case 'agent_message':
        return this.reply(string(event.message), 'event', timestamp);
      case 'item_completed':
        return this.readCompleted(fields(event.item), timestamp);
      case 'token_count':
        return chat.tokens(number(fields(info.last_token_usage).total_tokens));
      case 'exec_command_end':
        return tools.commandEnded(event, timestamp, false);
      case 'patch_apply_end':
        return tools.patchEnded(event, timestamp);
      case 'task_started':
      case 'turn_started':
        return this.dropReplay(string(event.turn_id));
      case 'turn_aborted':
        return (event.reason ?? 'interrupted') === 'interrupted' ? chat.interrupted() : undefined;
      case 'error':
        return chat.error('API', string(event.message), timestamp);
      case 'thread_rolled_back':
        return chat.rewind(chat.prompts.length - (number(event.num_turns) ?? 1));
      case 'thread_name_updated':
        session.title = firstString(event.thread_name, session.title);
    }
  }

  /** Paginated logs have these in place of the events above. */
  private readCompleted(item: Fields, timestamp: string | null): void {
    const type = string(item.type).toLowerCase();
    if (type === 'usermessage') this.promptEvent(textOf(item.content), type, timestamp);
    else if (type === 'agentmessage' || type === 'plan') this.reply(textOf(item.content ?? item.text), type, timestamp);
    else if (type === 'commandexecution') this.tools.commandEnded(item, timestamp, true);
    else if (type === 'filechange') this.tools.patchEnded(item, timestamp);
  }

  /** Events hold only what was typed. Once a log has one, its user items, which hold injected text too, are left out. */
  private promptEvent(message: string, kind: string, timestamp: string | null): void {
    const { chat } = this;
    const typed = typedText(message);
    if (!chat.memo.hasPromptEvents) {
      const { turns } = chat.session;
      const unanswered = turns.length - 1 - turns.findLastIndex(({ role }) => role !== 'user');
      if (unanswered) chat.rewind(chat.prompts.length - unanswered);
    }
    chat.memo.hasPromptEvents = true;
    // Some logs have each prompt in both kinds of event.
    const isTwin = this.lastPrompt?.typed === typed && this.lastPrompt.kind !== kind;
    this.lastPrompt = isTwin ? undefined : { typed, kind };
    if (typed && !isTwin) this.prompt(typed, timestamp);
  }

  private prompt(typed: string, timestamp: string | null): void {
    this.said.clear();
    this.tools.nextExchange();
    this.chat.prompt(typed, timestamp);
  }

  private reply(message: string, kind: string, timestamp: string | null): void {
    const text = replyText(message);
    if ((this.said.get(text) ?? kind) !== kind) return;
    this.said.set(text, kind);
    this.chat.say(text, timestamp);
  }

  /** These ids sort by time, so a turn older than the subagent itself was its parent's. */
  private dropReplay(turnId: string): void {
    const { memo, session } = this.chat;
    if (!memo.replaying || !UUID_V7.test(turnId) || turnId.slice(0, 13) < (session.hostId ?? '').slice(0, 13)) return;
    memo.replaying = false;
    this.chat.rewind(0);
  }
}
