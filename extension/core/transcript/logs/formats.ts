import { claudeCodeLog } from './claude-code/index.js';
import { codexLog } from './codex/index.js';
import type { Fields } from './fields.js';
import type { LogFormat } from './log-format.js';

const FORMATS: LogFormat[] = [claudeCodeLog, codexLog];

export function formatOfRecord(record: Fields): LogFormat | undefined {
  return FORMATS.find((format) => format.recognises(record));
}

/** The format of a log that can be read from a bookmark. */
export function appendOnlyFormat(name: string): LogFormat | undefined {
  return FORMATS.find(({ format, appendOnly }) => appendOnly && format === name);
}
