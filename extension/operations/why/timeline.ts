import * as z from 'zod';
import { changeKey } from '../../core/why/labels.js';
import { normalisePath } from '../../core/why/paths.js';
import { defineOperation } from '../operation.js';
import { rankRecords } from './entries.js';
import { openEdits, storyOf } from './story.js';

export const whyTimeline = defineOperation({
  summary: 'List a file’s changes with their diffs, newest first, and its decisions and dead ends.',
  input: z.object({
    file: z.string().min(1).describe('Its path in the project.'),
    limit: z.number().int().min(1).default(20).describe('The most changes to give.'),
    through: z.string().optional().describe('A change to include whatever the limit, as SESSION:TURN.'),
  }),
  readOnly: true,
  async run({ file: given, limit, through }, context) {
    const project = await openEdits(context);
    const file = normalisePath(given);
    const { edits, claims, changes, records } = storyOf(project, file, project.tree.read(file));
    const count = Math.max(limit, changes.findIndex((change) => changeKey(change) === through) + 1);
    const shown = changes.slice(0, count).map((change) => ({
      ...change,
      /** From 1; 0 when none of its lines is left. */
      firstLine: claims.findIndex((claim) => claim && change.edits.includes(claim.edit)) + 1,
      diffs: change.edits.flatMap((at) => {
        const edit = edits[at];
        if (!edit || !(edit.written || edit.replaced)) return [];
        // A rewrite is shown against the whole file before it, where the edit before gave that.
        const earlier = edit.whole && edits[at - 1]?.whole ? edits[at - 1]?.written : undefined;
        return { before: edit.replaced ?? earlier ?? '', after: edit.written ?? '', reason: edit.reason };
      }),
    }));
    return { file, total: changes.length, changes: shown, records: rankRecords(records) };
  },
});
