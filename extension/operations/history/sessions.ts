import * as z from 'zod';
import { neutralise } from '../../core/text/frame.js';
import { counted } from '../../core/text/display.js';
import { listSessions, loadSession, requireSession } from '../../store/history/sessions.js';
import { defineOperation } from '../operation.js';

export const sessions = defineOperation({
  summary: "List the sessions in this project's history, newest first.",
  input: z.object({
    limit: z.int().min(1).default(30).describe('The most sessions to list.'),
    offset: z.int().min(0).default(0).describe('Pass over this many first.'),
  }),
  readOnly: true,
  commandLine: { examples: ['sessions', 'sessions --limit 200'] },
  run({ limit, offset }, { project }) {
    const all = listSessions(project);
    return { sessions: all.slice(offset, offset + limit), total: all.length };
  },
  render({ sessions, total }, style) {
    if (!total) return 'No sessions yet. Run `baton import` to add the chats of your agents.';
    const lines = sessions.map(({ id, updatedAt, title, format, turns, subagent, inherited }) => {
      const facts = [
        format,
        counted(turns, 'turn'),
        subagent && 'subagent',
        inherited && `fork of ${inherited.session}`,
      ];
      return `${style.strong(id)}  ${updatedAt.slice(0, 10)}  ${neutralise(title)}  ${style.faint(facts.filter(Boolean).join(' · '))}`;
    });
    if (sessions.length < total) lines.push(style.faint(`${sessions.length} of ${total}. Raise --limit for more.`));
    return lines.join('\n');
  },
});

export const transcriptPage = defineOperation({
  summary: 'A range of whole turns, for the transcript viewer.',
  input: z.object({
    session: z.string().min(1).describe("The session's id."),
    from: z.int().optional().describe('The first turn.'),
    to: z.int().optional().describe('The last turn.'),
  }),
  readOnly: true,
  run({ session: reference, from, to }, { project }) {
    const session = requireSession(project, reference);
    const { turns, compactions } = loadSession(project, session.id, { from, to });
    return { session, turns, compactions };
  },
});
