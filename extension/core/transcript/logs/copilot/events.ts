import { withoutBlocks } from '../../injected.js';
import type { Chat } from '../chat.js';
import { fields, firstString, isFields, number, string, time, type Fields } from '../fields.js';
import type { LogFormat } from '../log-format.js';
import { actionOf } from '../tools/actions.js';
import { exitStatus, type Result } from '../tools/calls.js';

const EVENT = /^(?:(?:session|user|assistant|tool|hook|system|subagent|skill|permission|user_input)\.\w+|abort)$/;
const INJECTED = /<(reminder|system_reminder|system_notification|current_datetime|skill-context)(?:\s[^<>]{0,500})?>/g;
const MACHINE_SOURCE = /^(?:agent|system|schedule|skill|embedding|instruction|autopilot)/;

const isEvent = (record: Fields): boolean => EVENT.test(string(record.type)) && isFields(record.data);

/** The event stream that Copilot's hooks point to, and that its CLI writes. */
export const copilotEvents: LogFormat = {
  format: 'copilot-log',
  appendOnly: true,
  recognises: isEvent,
  open: (chat) => ({
    startsAnother: ({ type, data }) => type === 'session.start' && fields(data).sessionId !== chat.session.hostId,
    add(record) {
      if (!isEvent(record)) return false;
      const data = fields(record.data);
      const bySubagent = record.agentId ?? data.parentToolCallId;
      if (!bySubagent) readEvent(string(record.type), data, time(record.timestamp), chat);
      return true;
    },
  }),
};

function readEvent(type: string, data: Fields, timestamp: string | null, chat: Chat): void {
  const { session, calls } = chat;
  session.model = firstString(data.newModel, data.selectedModel, data.model, session.model);
  switch (type) {
    case 'session.start':
      session.hostId = firstString(data.sessionId);
      session.cwd = firstString(fields(data.context).cwd);
      session.branch = firstString(fields(data.context).branch);
      return;
    case 'session.title_changed':
      session.title = firstString(data.title, session.title);
      return;
    case 'user.message':
      if (!MACHINE_SOURCE.test(string(data.source)))
        chat.prompt(withoutBlocks(string(data.content), INJECTED), timestamp);
      return;
    case 'assistant.message':
      return chat.say(string(data.content), timestamp);
    case 'tool.execution_start':
      calls.start(
        string(data.toolCallId),
        string(data.toolName),
        actionOf(string(data.toolName), data.arguments),
        timestamp,
      );
      return;
    case 'tool.execution_complete': {
      const call = calls.find(string(data.toolCallId));
      return calls.answer(call, resultOf(data, call?.command !== undefined));
    }
    case 'session.compaction_complete':
      if (data.success === false) return;
      chat.compaction(timestamp, firstString(data.summaryContent), number(data.preCompactionTokens));
      return chat.tokens(number(data.postCompactionTokens));
    case 'session.shutdown':
      return chat.tokens(number(data.currentTokens));
    case 'session.error':
      return chat.error('API', string(data.message), timestamp);
    case 'abort':
      return chat.interrupted();
  }
}

function resultOf(data: Fields, isCommand: boolean): Result {
  const error = fields(data.error);
  const output = firstString(fields(data.result).content, error.message, data.result) ?? '';
  if (data.success === false)
    return { status: /denied|rejected/.test(string(error.code)) ? 'rejected' : 'failed', output };
  // The tool succeeds whatever its command returns.
  return { status: isCommand ? exitStatus(/exit code (-?\d+)>\s*$/.exec(output.slice(-100))?.[1]) : 'ok', output };
}
