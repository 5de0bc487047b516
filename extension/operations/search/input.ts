import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { readPeriod, type Period } from '../../core/search/dates.js';
import { formatSchema } from '../../core/transcript/session.js';
import type { Filters } from '../../store/engram/filtered-index.js';
import { requireSession } from '../../store/history/sessions.js';
import { projectPath, type Project } from '../../store/project/project.js';

const DATE_FORMS = '2026-03-01, 7d, yesterday or "last week"';

export const searchInput = z.object({
  query: z.string().describe('A question, words, an identifier, a path, error text or a "quoted phrase".'),
  limit: z.number().int().min(1).max(1000).default(10).describe('The most hits to return.'),
  role: z.enum(['user', 'assistant']).optional().describe("Only the user's turns, or only the agent's."),
  agent: z.string().optional().describe('Only sessions with this agent, such as claude-code, codex or antigravity.'),
  file: z.string().optional().describe('Only turns that edited, read or named this file or folder.'),
  since: z.string().optional().describe(`Only turns from this date on, such as ${DATE_FORMS}.`),
  until: z.string().optional().describe('Only turns up to the end of this date.'),
  session: z.string().optional().describe('Only this session: its id, or the start of it.'),
  allProjects: z.boolean().default(false).describe('Search every project that Baton has history for.'),
});

export type SearchInput = z.output<typeof searchInput>;

export function filtersOf({ role, agent, file, since, until, session }: SearchInput, project: Project): Filters {
  return {
    role,
    formats: agent ? formatsOf(agent) : undefined,
    file:
      file &&
      projectPath(project, file)
        .replaceAll('\\', '/')
        .replace(/^\.?\/|\/$/g, ''),
    since: since ? periodOf(since).from : undefined,
    until: until ? periodOf(until).to : undefined,
    session: session ? requireSession(project, session).id : undefined,
  };
}

function periodOf(date: string): Period {
  const period = readPeriod(date, new Date());
  if (period) return period;
  throw new Refusal('invalid_input', `"${date}" is not a date. Write it like ${DATE_FORMS}.`);
}

function formatsOf(agent: string): string[] {
  const name = agent.trim().toLowerCase().replace(/\s+/g, '-').replace(/-cli$/, '');
  const formats = formatSchema.options.filter((format) => format.startsWith(name));
  if (formats.length) return formats;
  const agents = new Set(formatSchema.options.map((format) => format.replace(/-(export|log|copy)$/, '')));
  throw new Refusal('invalid_input', `No agent is called "${agent}". Choose from ${[...agents].join(', ')}.`);
}
