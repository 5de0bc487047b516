import * as z from 'zod';
import { filesWithRecords } from '../../store/why/files-with-records.js';
import { defineOperation } from '../operation.js';
import { openEdits } from './story.js';

export const whyBadges = defineOperation({
  summary: 'List the files that have decisions or dead ends.',
  input: z.object({}),
  readOnly: true,
  async run(_, context) {
    const files = [...filesWithRecords(await openEdits(context))].map(([path, records]) => {
      const deadEnds = [...records].filter(({ kind }) => kind === 'dead-end').length;
      return { path, deadEnds, decisions: records.size - deadEnds };
    });
    return { files };
  },
});
