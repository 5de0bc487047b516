import { basename, resolve } from 'node:path';
import * as z from 'zod';
import { measureContext } from '../../core/meter/measure.js';
import { Refusal } from '../../core/refusal.js';
import { redactDeep } from '../../core/text/redact.js';
import { joinPiece } from '../../core/transcript/piece.js';
import type { Session, Turn } from '../../core/transcript/session.js';
import { loadSession, requireSession } from '../../store/history/sessions.js';
import { streamTranscriptFile } from '../../store/transcripts/read.js';
import { readUserSettings } from '../../store/user-settings.js';
import { newestTranscript } from '../handoff/candidates.js';
import { defineOperation, type Context } from '../operation.js';

const BAR_WIDTH = 20;

export const meter = defineOperation({
  summary: "Show how full a chat's context is. Without a file or a session, measures this project's newest chat.",
  input: z.object({
    from: z.string().min(1).optional().describe('The transcript file to measure.'),
    session: z.string().min(1).optional().describe('A session in the history to measure.'),
    window: z.int().min(1000).optional().describe("The model's context window, in tokens."),
  }),
  readOnly: true,
  commandLine: { examples: ['meter', 'meter --from ~/Downloads/chat.md --window 1000000'] },
  async run(input, context) {
    if (input.from && input.session) throw new Refusal('invalid_input', 'Name a file or a session, not both.');
    const { path, session: id } =
      (input.from ?? input.session) ? { path: input.from, session: input.session } : newestTranscript(context);
    const session = path ? await latestInFile(resolve(context.cwd, path), context) : stored(id ?? '', context);
    const measure = measureContext(session, input.window ?? readUserSettings().contextWindow);
    const { title, format, model, source } = session;
    const percent = Math.round((100 * measure.tokens) / measure.window);
    return redactDeep({ ...measure, percent, session: session.id ?? id ?? null, title, format, model, source });
  },
  render({ tokens, window, percent, estimated, tokensSource, windowSource, source }, style) {
    const filled = Math.min(BAR_WIDTH, Math.round((percent * BAR_WIDTH) / 100));
    const figures = `${tokens.toLocaleString('en-US')} of ${window.toLocaleString('en-US')} tokens`;
    return [
      `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${style.strong(`${percent}%`)} · ${estimated ? 'at least ' : ''}${figures}`,
      style.faint(`Tokens: ${tokensSource}.`),
      style.faint(`Window: ${windowSource}.`),
      style.faint(`From: ${source}`),
    ].join('\n');
  },
});

type Measured = Session & { source: string; id?: string };

function stored(reference: string, { project }: Context): Measured {
  return loadSession(project, requireSession(project, reference).id);
}

/** The chat with the latest turn, or the file's last where turns have no time. */
async function latestInFile(path: string, { signal }: Context): Promise<Measured> {
  const sessions: Session[] = [];
  await streamTranscriptFile(
    path,
    (piece) => {
      // Where usage is logged the text is not needed, and a long log would fill memory with it.
      if (piece.session.contextTokens !== null) piece.session.turns = piece.session.turns.map(withoutText);
      sessions[piece.chat] = joinPiece(sessions[piece.chat], piece);
    },
    { signal },
  );
  const lastTime = ({ turns }: Session): string => turns.findLast(({ timestamp }) => timestamp)?.timestamp ?? '';
  return { ...sessions.reduce((a, b) => (lastTime(a) > lastTime(b) ? a : b)), source: basename(path) };
}

function withoutText(turn: Turn): Turn {
  return { ...turn, text: '', edits: [], commands: [], errors: [] };
}
