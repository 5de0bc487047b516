import { resolve } from 'node:path';
import * as z from 'zod';
import { titleOf } from '../../core/history/title.js';
import { counted } from '../../core/text/display.js';
import { redactDeep } from '../../core/text/redact.js';
import { streamTranscriptFile } from '../../store/transcripts/read.js';
import { defineOperation } from '../operation.js';

interface Conversation {
  /** Its position in the file, from 1, as `import --pick` takes it. */
  key: string;
  hostId: string | null;
  title: string;
  turns: number;
  updatedAt: string | null;
}

export const conversations = defineOperation({
  summary: 'List the conversations in a web export, to choose which to import. Writes nothing.',
  input: z.object({
    path: z.string().min(1).describe('A ChatGPT or Claude export, zipped or not, or any transcript.'),
  }),
  readOnly: true,
  commandLine: { positionals: ['path'], examples: ['conversations ~/Downloads/export.zip'] },
  async run({ path }, context) {
    const found = new Map<number, Conversation>();
    await streamTranscriptFile(
      resolve(context.cwd, path),
      ({ chat, fromTurn, session }) => {
        const opening = redactDeep({ ...session, turns: session.turns.slice(0, 2) });
        found.set(chat, {
          key: String(chat + 1),
          hostId: session.hostId,
          title: found.get(chat)?.title ?? titleOf(opening, null),
          turns: fromTurn - 1 + session.turns.length,
          updatedAt: session.turns.findLast(({ timestamp }) => timestamp)?.timestamp ?? null,
        });
      },
      { signal: context.signal, progress: (done, total) => context.progress({ message: 'Reading', done, total }) },
    );
    return { conversations: [...found.values()] };
  },
  render({ conversations }, style) {
    const lines = conversations.map(({ key, updatedAt, title, turns }) => {
      const date = (updatedAt ?? '').slice(0, 10).padEnd(10);
      return `${style.strong(key.padStart(4))}  ${date}  ${title}  ${style.faint(counted(turns, 'turn'))}`;
    });
    return [...lines, 'Import some with `baton import FILE --pick 1,4-6`, or with --pick "words of a title".'].join(
      '\n',
    );
  },
});
