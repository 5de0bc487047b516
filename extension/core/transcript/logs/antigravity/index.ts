import type { Origin } from '../../reader.js';
import type { Chat } from '../chat.js';
import { fields, firstString, number, objects, string, sum, time, type Fields } from '../fields.js';
import type { ChatReader, LogFormat } from '../log-format.js';
import { actionOf } from '../tools/actions.js';
import type { Call } from '../tools/calls.js';
import { argumentsOf, commandResult, opening, projectAction, requestOf, resultOf, summaryOf } from './steps.js';

const NOISE = /^(?:EPHEMERAL_MESSAGE|CONVERSATION_HISTORY|KNOWLEDGE_\w+|DIRECTORY_RULES)$/;

/** The tools that each kind of result can answer. */
const ANSWERS = new Map([
  ['RUN_COMMAND', /^run_command$/],
  ['VIEW_FILE', /^view_file$/],
  ['CODE_ACTION', /^write_to_file$|replace_file_content$/],
  ['GREP_SEARCH', /^grep_search$/],
  ['LIST_DIRECTORY', /^list_dir$/],
]);

export const antigravityLog: LogFormat = {
  format: 'antigravity-log',
  appendOnly: true,
  recognises: (record) =>
    typeof record.type === 'string' && ('step_index' in record || record.source === 'USER_EXPLICIT'),
  open: (chat, origin) => new AntigravityReader(chat, origin),
};

class AntigravityReader implements ChatReader {
  /** Calls of the last reply that have no result yet. Results carry no id: they follow in order. */
  private waiting: Call[] = [];
  /** Results that were written before the reply that asked for them. */
  private early: Fields[] = [];
  private replyStep = -1;

  constructor(
    private readonly chat: Chat,
    origin: Origin,
  ) {
    chat.session.hostId ??= /([^\\/]+)[\\/]\.system_generated[\\/]/.exec(origin.path ?? '')?.[1] ?? null;
  }

  /** Inside a chat's own folder, a new first prompt can only be a rewind. */
  startsAnother(step: Fields): boolean {
    const { session, memo } = this.chat;
    if (step.type !== 'USER_INPUT' || step.step_index !== 0 || session.hostId !== null) return false;
    return memo.opening !== undefined && memo.opening !== opening(step);
  }

  add(step: Fields): boolean {
    const type = string(step.type);
    if (!/^[A-Z_]+$/.test(type)) return false;
    const timestamp = time(step.created_at);
    const content = string(step.content);
    if (type === 'USER_INPUT') this.readPrompt(step, timestamp);
    else if (type === 'PLANNER_RESPONSE') this.readReply(step, timestamp);
    else if (type === 'CHECKPOINT') this.readCheckpoint(content, timestamp);
    else if (type === 'SYSTEM_MESSAGE') this.readTaskEnd(content);
    else if (step.source === 'USER_EXPLICIT' || NOISE.test(type)) return true;
    else if (step.source === 'MODEL' || type === 'ERROR_MESSAGE' || ANSWERS.has(type)) this.readResult(step);
    else return false;
    return true;
  }

  private readPrompt(step: Fields, timestamp: string | null): void {
    const { chat } = this;
    const content = string(step.content);
    const index = number(step.step_index);
    this.waiting = [];
    this.early = [];
    if (index !== null) {
      const kept = chat.prompts.findLastIndex(({ key }) => typeof key === 'number' && key < index) + 1;
      if (kept < chat.prompts.length) chat.rewind(kept);
    }
    if (index === 0) chat.memo.opening = opening(step);
    const model = /`Model Selection` from [^\n]{1,80}? to ([^\n]{1,80}?)\.(?:\s|$)/.exec(content)?.[1];
    chat.session.model = model ?? chat.session.model;
    chat.prompt(requestOf(content), timestamp, index);
  }

  private readReply(step: Fields, timestamp: string | null): void {
    const { chat } = this;
    chat.say(string(step.content), timestamp);
    // The agent went on, so these ran, but the log does not say how.
    for (const call of this.waiting) chat.calls.answer(call, { status: 'unknown', output: '' });
    this.waiting = objects(step.tool_calls).map(({ name, args }) => {
      const input = argumentsOf(fields(args));
      chat.session.cwd ??= firstString(input.Cwd);
      return chat.calls.start('', string(name), projectAction(actionOf(string(name), input)), timestamp);
    });
    this.replyStep = number(step.step_index) ?? -1;
    for (const result of this.early.splice(0))
      if ((number(result.step_index) ?? -1) > this.replyStep) this.readResult(result);
    if (/CANCEL/.test(string(step.status))) chat.interrupted();
    const usage = fields(step.usage ?? step);
    chat.tokens(sum(usage.input_tokens, usage.cache_read_tokens));
    chat.session.model = firstString(step.model, chat.session.model);
  }

  private readResult(step: Fields): void {
    const { calls } = this.chat;
    const tools = ANSWERS.get(string(step.type));
    const position = tools ? this.waiting.findIndex(({ tool }) => tools.test(tool)) : 0;
    const [call] = position < 0 ? [] : this.waiting.splice(position, 1);
    const result = resultOf(step, call?.command !== undefined);
    if (call) calls.answer(call, result);
    else if (step.type === 'ERROR_MESSAGE') this.chat.error('agent', result.output, time(step.created_at));
    else this.early = [...this.early.slice(-20), step];
    const task = /background task with task id: \S*?(task-\d+)/.exec(result.output.slice(0, 300))?.[1];
    if (call && task) calls.alias(task, call);
  }

  /** Checkpoint 0 comes a few steps into every chat: it names the chat and drops nothing. */
  private readCheckpoint(content: string, timestamp: string | null): void {
    this.chat.session.title ??= /^# USER Objective:\n(.{1,100})\n/m.exec(content)?.[1] ?? null;
    if (!content.startsWith('{{ CHECKPOINT 0 }}')) this.chat.compaction(timestamp, summaryOf(content));
  }

  private readTaskEnd(message: string): void {
    const end = /Task id "[^"\n]{0,80}?(task-\d+)"[^\n]{0,500}? finished with result:/.exec(message);
    const call = end && this.chat.calls.find(end[1] ?? '');
    if (!end || !call?.command) return;
    const report = message.slice(end.index + end[0].length).replace('</SYSTEM_MESSAGE>', '');
    this.chat.calls.answer(call, commandResult(report));
  }
}
