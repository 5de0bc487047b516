// The verdicts that a person can give on a mined item.
import * as z from 'zod';
import type { DatedItem } from '../../core/mining/carry.js';
import { deadEnd, minedKindSchema } from '../../core/mining/item.js';
import { judged, type Verdict } from '../../core/mining/verdicts.js';
import { Refusal } from '../../core/refusal.js';
import { redact } from '../../core/text/redact.js';
import { judge } from '../../store/mining/judge.js';
import { defineOperation, receipt, type Operation } from '../operation.js';

interface Judged {
  receipt: string;
  id: string;
  item: DatedItem;
}

const byId = z.object({ id: z.string().trim().describe('The item’s id, from `baton mined list`') });
const words = z
  .string()
  .trim()
  .min(1)
  .max(2000)
  .transform((text) => redact(text).replace(/\s+/g, ' '));

const result = (done: string, item: DatedItem): Judged => ({
  receipt: receipt(`${done} ${item.id}`),
  id: item.id,
  item,
});
const render = (output: Judged): string => `${output.receipt}\n${output.item.text}`;

function verdictOperation(
  verb: string,
  done: string,
  summary: string,
  change: (verdict: Verdict) => Verdict,
): Operation<typeof byId, Judged> {
  return defineOperation({
    summary,
    input: byId,
    readOnly: false,
    commandLine: { positionals: ['id'], examples: [`mined ${verb} m-4be0c19a7d`] },
    run: async ({ id }, { project }) => result(done, await judge(project, id, change)),
    render,
  });
}

const remove =
  (how: 'dismissed' | 'retired') =>
  (verdict: Verdict): Verdict => ({ ...verdict, pinned: false, removed: { how, at: new Date().toISOString() } });

export const minedConfirm = verdictOperation(
  'confirm',
  'confirmed',
  'Confirm that a mined item is right. It then counts as much as a stated record.',
  (verdict) => ({ ...verdict, confirmed: true, removed: undefined }),
);

export const minedDismiss = verdictOperation(
  'dismiss',
  'dismissed',
  'Dismiss a mined item that is wrong or useless, and its repeats in every session.',
  remove('dismissed'),
);

export const minedRetire = verdictOperation(
  'retire',
  'retired',
  'Retire a mined item that no longer holds. It comes back only if a later session says it again.',
  remove('retired'),
);

export const minedRestore = verdictOperation(
  'restore',
  'restored',
  'Take back every verdict on a mined item.',
  ({ item }) => ({ item }),
);

export const minedPin = defineOperation({
  summary: 'Pin a mined item, so that it goes first into every briefing.',
  input: byId.extend({ off: z.boolean().default(false).describe('Unpin it') }),
  readOnly: false,
  commandLine: { positionals: ['id'], examples: ['mined pin m-4be0c19a7d', 'mined pin m-4be0c19a7d --off'] },
  async run({ id, off }, { project }) {
    const item = await judge(project, id, (verdict) => ({
      ...verdict,
      pinned: !off,
      removed: off ? verdict.removed : undefined,
    }));
    return result(off ? 'unpinned' : 'pinned', item);
  },
  render,
});

export const minedEdit = defineOperation({
  summary: 'Reword a mined item, or move it to another kind. It keeps its citation.',
  input: byId.extend({
    text: words.optional().describe('The new wording; for a dead end, what was tried'),
    outcome: words.optional().describe('For a dead end: what happened'),
    kind: minedKindSchema.optional().describe(`The new kind: ${minedKindSchema.options.join(', ')}`),
  }),
  readOnly: false,
  commandLine: {
    positionals: ['id', 'text'],
    examples: ['mined edit m-4be0c19a7d "Use pnpm, never npm"', 'mined edit m-4be0c19a7d --kind instruction'],
  },
  async run({ id, ...change }, { project }) {
    if (!change.text && !change.outcome && !change.kind) {
      throw new Refusal('nothing_to_change', 'Nothing was given to change. Give the new text, --outcome or --kind.');
    }
    const item = await judge(project, id, (verdict) => ({
      ...verdict,
      edit: edited(judged(verdict), change),
      removed: undefined,
    }));
    return result('edited', item);
  },
  render,
});

function edited(item: DatedItem, change: Partial<Pick<DatedItem, 'text' | 'outcome' | 'kind'>>): Verdict['edit'] {
  const { kind = item.kind, text, outcome = item.outcome } = change;
  if (kind !== 'dead-end') {
    if (!change.outcome) return { kind, text: text ?? item.text };
    throw new Refusal('not_a_dead_end', 'Only a dead end has an outcome. Leave out --outcome, or add --kind dead-end.');
  }
  if (outcome) return deadEnd(text ?? item.approach ?? item.text, outcome);
  throw new Refusal('no_outcome', 'A dead end needs its outcome. Say what happened with --outcome.');
}
