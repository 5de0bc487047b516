import * as z from 'zod';
import type { DatedItem } from '../../core/mining/carry.js';
import { HEADINGS, minedKindSchema } from '../../core/mining/item.js';
import { judged } from '../../core/mining/verdicts.js';
import { requireSession } from '../../store/history/sessions.js';
import { readVerdicts } from '../../store/mining/files.js';
import { minedItems } from '../../store/mining/items.js';
import { mineSession } from '../../store/mining/refresh.js';
import type { Project } from '../../store/project/project.js';
import { defineOperation, type Style } from '../operation.js';

type Listed = DatedItem & { removed?: 'dismissed' | 'retired' };

function removedItems(project: Project): Listed[] {
  return readVerdicts(project).flatMap((verdict) =>
    verdict.removed ? { ...judged(verdict), removed: verdict.removed.how } : [],
  );
}

function itemLine({ id, text, about, session, turn, verdict, pinned, removed }: Listed, style: Style): string {
  const marks = [`${session} turn ${turn}`, removed, verdict, pinned && 'pinned'].filter(Boolean).join(', ');
  const request = about ? `(on “${about.text}”) ` : '';
  return `${style.faint(id)}  ${text} ${style.faint(`${request}[${marks}]`)}`;
}

export const minedList = defineOperation({
  summary:
    'List what was mined from the history. By default: the instructions, dead ends and decisions that carry over.',
  input: z.object({
    session: z.string().optional().describe('List what was mined from this session instead'),
    kind: minedKindSchema.optional().describe(`Only one kind: ${minedKindSchema.options.join(', ')}`),
    all: z.boolean().default(false).describe('Also list doubtful, dismissed and retired items'),
  }),
  readOnly: true,
  commandLine: { examples: ['mined list', 'mined list --kind dead-end', 'mined list --session 3f9a --all'] },
  async run({ session, kind, all }, { project }) {
    const id = session === undefined ? undefined : requireSession(project, session).id;
    if (id) await mineSession(project, id);
    const items: Listed[] = [...minedItems(project, { session: id }), ...(all ? removedItems(project) : [])]
      .filter((item) => !id || item.session === id)
      .filter((item) => (kind ? item.kind === kind : all || item.kind !== 'context' || item.verdict || item.pinned));
    return { items };
  },
  render({ items }, style) {
    const sections = minedKindSchema.options.flatMap((kind) => {
      const lines = items.filter((item) => item.kind === kind).map((item) => itemLine(item, style));
      return lines.length ? [style.strong(HEADINGS[kind]), ...lines].join('\n') : [];
    });
    return sections.join('\n\n') || 'No mined items. `baton import` reads and mines this project’s chats.';
  },
});
