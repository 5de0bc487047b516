import { antigravityLog } from './antigravity/index.js';
import { chatgptExport } from './chatgpt.js';
import { claudeAiExport } from './claude-ai.js';
import { claudeCodeLog } from './claude-code/index.js';
import { codexLog } from './codex/index.js';
import { copilotEvents } from './copilot/events.js';
import { copilotSession } from './copilot/session.js';
import { cursorLog } from './cursor.js';
import type { Fields } from './fields.js';
import { geminiLog } from './gemini.js';
import type { LogFormat } from './log-format.js';

const FORMATS: LogFormat[] = [
  claudeCodeLog,
  codexLog,
  antigravityLog,
  copilotEvents,
  copilotSession,
  chatgptExport,
  claudeAiExport,
  geminiLog,
  cursorLog,
];

export function formatOfRecord(record: Fields): LogFormat | undefined {
  return FORMATS.find((format) => format.recognises(record));
}

/** The format of a log that can be read from a bookmark. */
export function appendOnlyFormat(name: string): LogFormat | undefined {
  return FORMATS.find(({ format, appendOnly }) => appendOnly && format === name);
}
