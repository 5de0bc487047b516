import { withoutBlocks } from '../../injected.js';
import type { Chat } from '../chat.js';
import { fields, firstString, number, objects, string, sum, textOf, time, type Fields } from '../fields.js';
import type { ChatReader, LogFormat } from '../log-format.js';
import { actionOf } from '../tools/actions.js';
import { exitStatus } from '../tools/calls.js';
import { between, typedText } from './prompt.js';
import { blockResult } from './result.js';

const CHAIN = new Set(['user', 'assistant', 'system', 'attachment', 'progress']);
const BOOKKEEPING = new Set(
  (
    'summary ai-title custom-title last-prompt mode permission-mode queue-operation file-history-snapshot ' +
    'file-history-delta pr-link worktree-state agent-name agent-color agent-setting tag attribution-snapshot ' +
    'content-replacement bridge-session atis-latch api-request api-request-route api-request-shape api-request-blob ' +
    'tools-used'
  ).split(' '),
);
const SUMMARY_OPENING = 'This session is being continued from a previous conversation';

export const claudeCodeLog: LogFormat = {
  format: 'claude-code-log',
  appendOnly: true,
  recognises(record) {
    const type = string(record.type);
    if ('parentUuid' in record) return true;
    if (CHAIN.has(type)) return fields(record.message).role === type || ('uuid' in record && 'sessionId' in record);
    return BOOKKEEPING.has(type) && ('sessionId' in record || 'leafUuid' in record || 'messageId' in record);
  },
  open: (chat) => new ClaudeCodeReader(chat),
};

/** Reads in file order: parallel tool calls fork the tree too, so only a fork between two prompts is a rewind. */
class ClaudeCodeReader implements ChatReader {
  private readonly seen = new Set<string>();
  /** Position in `chat.prompts` of the prompt under each parent. */
  private readonly promptUnder = new Map<string, number>();
  /** A quick tool's result is sometimes logged just before its call. */
  private early: { id: string; block: Fields; record: Fields } | null = null;

  constructor(private readonly chat: Chat) {}

  startsAnother(record: Fields): boolean {
    const { session, memo } = this.chat;
    if (!memo.sessionId || record.parentUuid || record.logicalParentUuid || !CHAIN.has(string(record.type)))
      return false;
    if (record.isSidechain === true) return session.subagent && subagentId(record) !== session.hostId;
    return session.subagent || (typeof record.sessionId === 'string' && record.sessionId !== memo.sessionId);
  }

  add(record: Fields): boolean {
    const type = string(record.type);
    if (!CHAIN.has(type)) {
      this.readTitle(record);
      return BOOKKEEPING.has(type);
    }
    if (this.isRepeat(record) || !this.identify(record)) return true;
    const timestamp = time(record.timestamp);
    if (type === 'assistant') this.readReply(record, timestamp);
    else if (type === 'user') this.readUser(record, timestamp);
    else if (type === 'system') this.readSystem(record, timestamp);
    else if (type === 'attachment') this.readAttachment(fields(record.attachment), timestamp);
    return true;
  }

  private isRepeat({ uuid, parentUuid, logicalParentUuid, type }: Fields): boolean {
    if (typeof uuid !== 'string') return false;
    if (this.seen.has(uuid)) {
      this.chat.needsWholeLog();
      return true;
    }
    const follows = this.seen.has(string(parentUuid ?? logicalParentUuid));
    if (!follows && type !== 'progress' && (parentUuid || this.seen.size)) this.chat.refersToUnseen();
    this.seen.add(uuid);
    return false;
  }

  /** False for a record of a subagent that ran inside this session. */
  private identify(record: Fields): boolean {
    const { session, memo } = this.chat;
    const sessionId = string(record.sessionId);
    if (record.isSidechain === true) {
      if (memo.sessionId !== undefined && !session.subagent) return false;
      Object.assign(session, { subagent: true, hostId: subagentId(record), parentHostId: sessionId || null });
    } else if (sessionId && sessionId !== session.hostId) {
      // A resumed session opens with records copied from the one that it continues.
      session.parentHostId = session.hostId;
      session.hostId = sessionId;
    }
    memo.sessionId = sessionId;
    session.cwd ??= firstString(record.cwd);
    if (record.gitBranch !== 'HEAD') session.branch = firstString(record.gitBranch, session.branch);
    return true;
  }

  private readTitle({ customTitle, aiTitle, summary, leafUuid }: Fields): void {
    const { session, memo } = this.chat;
    if (firstString(customTitle)) memo.named = true;
    // A summary whose leaf lies elsewhere describes another session.
    const own = this.seen.has(string(leafUuid)) ? summary : null;
    session.title = firstString(customTitle, memo.named ? null : aiTitle, session.title, own);
  }

  private readReply(record: Fields, timestamp: string | null): void {
    const { chat } = this;
    const message = fields(record.message);
    if (message.model === '<synthetic>' || record.isApiErrorMessage === true) {
      const text = textOf(message.content);
      if (record.isApiErrorMessage === true || text.startsWith('API Error')) chat.error('API', text, timestamp);
      return;
    }
    chat.say(string(message.content), timestamp);
    for (const block of objects(message.content)) {
      // Without extended thinking, the model writes its reasoning into the text.
      if (block.type === 'text') chat.say(withoutBlocks(string(block.text), /^<(thinking)>/g), timestamp);
      if (block.type !== 'tool_use') continue;
      const [id, tool] = [string(block.id), string(block.name)];
      const known = chat.calls.find(id);
      if (!known || known.status) chat.calls.start(id, tool, actionOf(tool, block.input), timestamp);
      if (id && this.early?.id === id) this.readResult(this.early.block, this.early.record);
    }
    chat.session.model = firstString(message.model, chat.session.model);
    const usage = fields(message.usage);
    chat.tokens(sum(usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens));
  }

  private readUser(record: Fields, timestamp: string | null): void {
    const { chat } = this;
    const { content } = fields(record.message);
    const results = objects(content).filter((block) => block.type === 'tool_result');
    for (const block of results) this.readResult(block, record);
    if (results.length) return;
    const whole = textOf(content);
    if (record.isCompactSummary === true || whole.startsWith(SUMMARY_OPENING))
      return this.readSummary(whole, timestamp);
    this.readTaskEnd(whole);
    if (record.isMeta === true || !isFromPerson(record)) return;
    const blocks = typeof content === 'string' ? [content] : objects(content).map(({ text }) => string(text));
    const spoken = blocks.filter((text) => !text.startsWith('[Request interrupted by user'));
    if (spoken.length < blocks.length) chat.interrupted();
    const typed = spoken.map(typedText).filter(Boolean).join('\n\n');
    if (typed) this.readPrompt(typed, string(record.parentUuid), timestamp);
  }

  private readResult(block: Fields, record: Fields): void {
    const id = string(block.tool_use_id);
    const call = this.chat.calls.find(id);
    if (!call) this.early = { id, block, record };
    const overwritten = call?.tool === 'Write' && firstString(fields(record.toolUseResult).originalFile);
    if (overwritten) for (const change of call.action.changes ?? []) change.replaced = overwritten;
    this.chat.calls.answer(call, blockResult(block));
  }

  private readPrompt(typed: string, parent: string, timestamp: string | null): void {
    const { chat } = this;
    this.early = null;
    const sibling = this.promptUnder.get(parent);
    if (sibling !== undefined && chat.prompts[sibling]?.key === parent) chat.rewind(sibling);
    if (parent) this.promptUnder.set(parent, chat.prompts.length);
    chat.prompt(typed, timestamp, parent);
  }

  /** A command that ran in the background reports its end in a notification. */
  private readTaskEnd(text: string): void {
    if (!text.startsWith('<task-notification>')) return;
    const call = this.chat.calls.find(between(text, 'tool-use-id'));
    const output = between(text, 'summary');
    const status = exitStatus(/exit code (\d+)\)?$/.exec(output)?.[1]);
    if (call?.command) this.chat.calls.answer(call, { status, output, size: 0 });
  }

  private readSummary(summary: string, timestamp: string | null): void {
    const last = this.chat.session.compactions.at(-1);
    if (last?.summary === null) last.summary = summary;
    else this.chat.compaction(timestamp, summary);
  }

  private readSystem(record: Fields, timestamp: string | null): void {
    if (record.subtype === 'compact_boundary') {
      const { preTokens, postTokens } = fields(record.compactMetadata);
      this.chat.compaction(timestamp, null, number(preTokens));
      this.chat.tokens(number(postTokens));
    } else if (record.subtype === 'api_error' && (number(record.retryAttempt) ?? 1) === 1) {
      const error = fields(record.error);
      const cause = firstString(fields(fields(error.error).error).message, error.message, record.content);
      this.chat.error('API', cause ?? `Request failed (${number(error.status) ?? 'no response'})`, timestamp);
    }
  }

  /** Text typed while the agent was at work. */
  private readAttachment(attachment: Fields, timestamp: string | null): void {
    this.readTaskEnd(string(attachment.prompt));
    if (attachment.type !== 'queued_command' || (attachment.commandMode ?? 'prompt') !== 'prompt') return;
    const typed = attachment.isMeta !== true && isFromPerson(attachment) ? typedText(textOf(attachment.prompt)) : '';
    if (typed) this.chat.prompt(typed, timestamp);
  }
}

function isFromPerson(record: Fields): boolean {
  return (fields(record.origin).kind ?? 'human') === 'human' && record.promptSource !== 'system';
}

function subagentId(record: Fields): string | null {
  return typeof record.agentId === 'string' ? `agent-${record.agentId}` : null;
}
