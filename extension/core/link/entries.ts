// Every section as a list of entries of one shape, so that text, diffs and pages need not know each section.
import * as z from 'zod';
import { SECTIONS, type LinkState, type Section } from './state.js';

export const entrySchema = z.object({
  text: z.string(),
  /** A decision's reason or a dead end's outcome. */
  detail: z.string().optional(),
  /** A task's status or a constraint's kind. */
  tag: z.string().optional(),
  url: z.string().optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const TITLES: Record<Section, string> = {
  objective: 'Objective',
  summary: 'Summary',
  handoffNote: 'Handoff note',
  tasks: 'Tasks',
  constraints: 'Constraints',
  deadEnds: 'Dead ends',
  decisions: 'Decisions',
  verified: 'Verified',
  findings: 'Findings',
  openQuestions: 'Open questions',
  files: 'Files',
  sources: 'Sources',
};

export function entriesOf(state: Partial<LinkState>, section: Section): Entry[] {
  return [state[section] || []].flat().map((item): Entry => {
    if (typeof item === 'string') return { text: item };
    if ('status' in item) return { text: item.title, tag: item.status };
    if ('kind' in item) return { text: item.text, tag: item.kind };
    if ('approach' in item) return { text: item.approach, detail: item.outcome };
    if ('decision' in item) return { text: item.decision, detail: item.rationale };
    return { text: item.title, url: item.url };
  });
}

export const tagWords = (tag: string): string => (tag === 'todo' ? 'to do' : tag.replace('_', ' '));

export function entryLine({ text, detail, tag, url }: Entry): string {
  return [tag && `[${tagWords(tag)}]`, text, detail && `— ${detail}`, url && `<${url}>`].filter(Boolean).join(' ');
}

/** Indents every line but the first, so that shared text cannot pose as a heading, an entry or a version. */
export const hanging = (text: string): string => text.replace(/[\n\u2028\u2029](?!\n)/g, '\n    ');

export function renderState(state: LinkState): string {
  return SECTIONS.flatMap((section) => {
    const lead = Array.isArray(state[section]) ? '- ' : '    ';
    const lines = entriesOf(state, section).map((entry) => lead + hanging(entryLine(entry)));
    return lines.length ? `## ${TITLES[section]}\n${lines.join('\n')}` : [];
  }).join('\n\n');
}
