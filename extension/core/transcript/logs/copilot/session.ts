import type { Chat } from '../chat.js';
import { fields, firstString, isFields, number, objects, pathOf, string, time, type Fields } from '../fields.js';
import type { LogFormat } from '../log-format.js';
import { applyMutation } from './mutations.js';
import { readResponse } from './response.js';

const CANCELLED = 2;

function isState(record: Fields): boolean {
  const named = 'responderUsername' in record || 'initialLocation' in record || 'creationDate' in record;
  return named ? 'requests' in record : isFields(objects(record.requests)[0]?.message);
}

const isSnapshot = (record: Fields): boolean => record.kind === 0 && isFields(record.v);

/** VS Code's own store and its export: a chat's whole state, alone or followed by changes to it. */
export const copilotSession: LogFormat = {
  format: 'copilot-log',
  appendOnly: false,
  recognises: (record) =>
    isState(record) || (isSnapshot(record) && ('sessionId' in fields(record.v) || isState(fields(record.v)))),
  open(chat) {
    let state: Fields = {};
    return {
      startsAnother: (record) =>
        isState(record) || (isSnapshot(record) && fields(record.v).sessionId !== state.sessionId),
      add(record) {
        if (!isState(record) && !isSnapshot(record)) return applyMutation(state, record);
        state = isSnapshot(record) ? fields(record.v) : record;
        return true;
      },
      finish: () => readState(state, chat),
    };
  },
};

function readState(state: Fields, chat: Chat): void {
  const { session } = chat;
  session.hostId = firstString(state.sessionId);
  session.title = firstString(state.customTitle, state.computedTitle);
  session.contextWindow = number(fields(fields(fields(state.inputState).selectedModel).metadata).maxInputTokens);
  for (const request of objects(state.requests)) readRequest(request, chat);
}

function readRequest(request: Fields, chat: Chat): void {
  const { session } = chat;
  const timestamp = time(request.timestamp);
  const result = fields(request.result);
  const metadata = fields(result.metadata);
  // A button such as "Try Again" sends a request too.
  if (!request.confirmation && request.isSystemInitiated !== true) {
    chat.prompt(firstString(fields(request.message).text, request.message) ?? '', timestamp);
  }
  readResponse(request, timestamp, chat);
  const failure = string(fields(result.errorDetails).message);
  const cancelled = request.isCanceled === true || fields(request.modelState).value === CANCELLED;
  if (cancelled || /^Cancell?ed$/.test(failure)) chat.interrupted();
  else chat.error('API', failure, timestamp);
  for (const summary of Array.isArray(metadata.summaries) ? objects(metadata.summaries) : [fields(metadata.summary)]) {
    const text = firstString(summary.text);
    if (text && text !== session.compactions.at(-1)?.summary) chat.compaction(timestamp, text);
  }
  chat.tokens(number(request.promptTokens ?? metadata.promptTokens ?? fields(result.usage).promptTokens));
  session.model = firstString(request.modelId)?.replace(/^copilot\//, '') ?? session.model;
  if (string(metadata.cacheKey).startsWith('file:')) session.cwd ??= pathOf(metadata.cacheKey);
}
