import * as z from 'zod';
import { composeBlock } from '../../core/rubric/block.js';
import { hostLimit } from '../../core/rubric/hosts.js';
import { itemsIn, SECTION_TITLES, SECTIONS } from '../../core/rubric/sections.js';
import { warningsFor } from '../../core/rubric/warnings.js';
import { compact, counted } from '../../core/text/display.js';
import { loadSession } from '../../store/history/sessions.js';
import { missingPointers } from '../../store/rubric/pointers.js';
import { resolveSession, sourceFields } from '../handoff/source.js';
import { defineOperation, receipt } from '../operation.js';
import { confirm, draftFor, ownMined } from './steps.js';

/** A skill may pass on all that the user typed. */
const QUICK = /(?<!\S)--quick(?!\S)/g;

export const steeringField = z
  .string()
  .max(2000)
  .default('')
  .describe(
    'What to keep, compress or drop, as in "focus on the refund flow, drop the lint thread". It outranks the draft.',
  );

export const rubric = defineOperation({
  summary:
    'Draft the instructions for /compact from the transcript. Says which threads to keep, compress and drop; once confirmed with `quick`, also writes a lore file.',
  readOnly: false,
  input: z.object({
    steering: steeringField,
    ...sourceFields,
    quick: z.boolean().default(false).describe('Confirm the draft without a review, and write the lore file.'),
  }),
  commandLine: {
    positionals: ['steering'],
    examples: ['rubric', 'rubric "focus on the refund flow, drop the lint thread" --quick'],
  },

  async run({ steering: typed, quick, ...source }, context) {
    const { project } = context;
    const steering = typed.replace(QUICK, '');
    const { id, format, title } = await resolveSession(source, context);
    const { rubric, notes } = draftFor(project, loadSession(project, id), await ownMined(project, id), steering);
    const { lore, block } =
      quick || steering !== typed
        ? await confirm(project, id, rubric)
        : { lore: null, block: composeBlock(rubric).text };
    return {
      receipt: receipt(lore ? `rubric for session ${id} saved to ${lore}` : `rubric drafted for session ${id}`),
      session: id,
      title,
      block,
      lore,
      items: rubric.items,
      next: rubric.next,
      warnings: warningsFor(rubric, missingPointers(project, rubric)),
      notes,
      hostLimit: hostLimit(format),
    };
  },

  render({ receipt, title, block, lore, items, warnings, notes, hostLimit }, { faint, strong }) {
    const sizes = SECTIONS.map((section) => {
      const own = itemsIn({ items }, section);
      const tokens = own.reduce((sum, item) => sum + item.tokens, 0);
      return `${SECTION_TITLES[section]} ${counted(own.length, 'item')}${tokens ? ` (~${compact(tokens)} tokens)` : ''}`;
    });
    const about = (id: string | null): string =>
      items
        .find((item) => item.id === id)
        ?.text.slice(0, 60)
        .concat(': ') ?? '';
    const advice = lore
      ? 'Paste this into the chat:'
      : 'Review this draft. Change it with steering; confirm it with --quick, which writes the lore file.';
    return [
      receipt,
      faint(`“${title}”: ${sizes.join(', ')}`),
      ...(hostLimit ? [`${hostLimit} Hand over to a fresh chat instead: baton reincarnate "<intent>"`] : []),
      ...notes.map((note) => `Note: ${note}`),
      ...warnings.map(({ item, message }) => `Warning: ${about(item)}${message}`),
      '',
      strong(advice),
      '',
      '```',
      block,
      '```',
    ].join('\n');
  },
});
