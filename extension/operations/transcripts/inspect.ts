import { resolve } from 'node:path';
import * as z from 'zod';
import { redactDeep } from '../../core/text/redact.js';
import type { Reading } from '../../core/transcript/reader.js';
import type { Session } from '../../core/transcript/session.js';
import { readTranscriptFile } from '../../store/transcripts/read.js';
import { defineOperation, type Style } from '../operation.js';

const TITLE_LENGTH = 80;

export const inspect = defineOperation({
  summary: 'Show what Baton reads in a transcript file. Writes nothing.',
  input: z.object({ file: z.string().min(1).describe('A log, an export, or the zip of a web export.') }),
  readOnly: true,
  commandLine: { positionals: ['file'], examples: ['inspect ~/Downloads/chat.md', 'inspect rollout.jsonl --json'] },
  async run({ file }, context): Promise<Reading> {
    const progress = (done: number, total: number): void => context.progress({ message: 'Reading', done, total });
    return redactDeep(await readTranscriptFile(resolve(context.cwd, file), { signal: context.signal, progress }));
  },
  render: ({ format, sessions, problems }, style) =>
    [`${format}, ${count(sessions.length, 'session')}`, ...sessions.map((s) => describe(s, style)), ...problems].join(
      '\n\n',
    ),
});

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
}

function describe(session: Session, style: Style): string {
  const { turns, compactions, contextTokens } = session;
  const prompts = turns.filter(({ role }) => role === 'user');
  const commands = turns.flatMap((turn) => turn.commands);
  const failed = commands.filter(({ status }) => status === 'failed').length;
  const files = new Set(turns.flatMap(({ edits }) => edits.map(({ path }) => path)));
  const figures = [
    count(turns.length, 'turn'),
    count(prompts.length, 'prompt'),
    `${count(files.size, 'file')} edited`,
    count(commands.length, 'command') + (failed ? ` (${failed} failed)` : ''),
    compactions.length > 0 && count(compactions.length, 'compaction'),
    contextTokens !== null && `${count(contextTokens, 'token')} in context`,
  ];
  const setting = [session.subagent && 'subagent', session.model, session.cwd, session.branch].filter(Boolean);
  const title = oneLine(session.title ?? prompts[0]?.text ?? 'Untitled');
  return [
    style.strong(title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title),
    figures.filter(Boolean).join(' · '),
    ...(setting.length ? [style.faint(oneLine(setting.join(' · ')))] : []),
  ].join('\n  ');
}

/** Also drops control characters, which a terminal would obey. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
