import * as z from 'zod';
import { agentName } from '../../core/transcript/agents.js';
import { listSessions } from '../../store/history/sessions.js';
import { isAdopted } from '../../store/project/project.js';
import { defineOperation } from '../operation.js';

export const projectStatus = defineOperation({
  summary: 'Tell whether Baton has been used in this project, and where its records lie.',
  readOnly: true,
  input: z.object({}),
  run: (_input, { project }) => ({ adopted: isAdopted(project), records: project.layout.records }),
});

export const sessionTitles = defineOperation({
  summary: 'List sessions with no more than a row of a list shows, newest first.',
  readOnly: true,
  input: z.object({
    filter: z.string().default('').describe('Words that the title, agent, branch or id must all hold.'),
    subagents: z.boolean().default(true).describe('List the sessions that other agents spawned too.'),
    limit: z.int().min(1).optional().describe('The most sessions to list.'),
  }),
  run({ filter, subagents, limit }, { project }) {
    const all = listSessions(project);
    const words = filter.toLowerCase().split(/\s+/);
    const matching = all
      .filter(({ subagent }) => subagents || !subagent)
      .map(({ id, title, format, branch, turns, updatedAt, subagent }) => {
        return { id, title, agent: agentName(format), branch, turns, updatedAt, subagent };
      })
      .filter(({ id, title, agent, branch }) => {
        const text = [id, title, agent, branch].join(' ').toLowerCase();
        return words.every((word) => text.includes(word));
      });
    return { sessions: matching.slice(0, limit), matching: matching.length, total: all.length };
  },
});
