import * as z from 'zod';
import { writeRecord } from '../../store/records/write.js';
import { defineOperation } from '../operation.js';
import { authorOf, callerFields, filesField, renderReceipt, saved, words } from './fields.js';

export const note = defineOperation({
  summary:
    'Note one line of what you just did or learned. The next checkpoint folds it in; until then, resume shows it.',
  input: z.object({ text: words('One line.'), files: filesField, ...callerFields }),
  readOnly: false,
  commandLine: {
    positionals: ['text'],
    leadingProject: true,
    flags: { files: 'file' },
    examples: ['note "The 401 comes from the proxy"'],
  },
  async run(input, context) {
    const { text, files } = input;
    return saved(
      await writeRecord(context.project, { kind: 'note', text, files, agent: authorOf(input, context) }),
      context,
    );
  },
  render: renderReceipt,
});
