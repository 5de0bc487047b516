import * as z from 'zod';
import { asChange, byRelevance, type Change } from '../../core/why/change.js';
import { findFunctions, type LineRange } from '../../core/why/functions.js';
import type { Claim } from '../../core/why/blame.js';
import { defineOperation } from '../operation.js';
import { openEdits, storyOf } from './story.js';

export interface Annotations {
  /** The change that says most about the file. Null where only records concern it, or nothing does. */
  lead: Change | null;
  changes: number;
  decisions: number;
  deadEnds: number;
  /** One for each line; `edit` is a key of `edits`. */
  claims: (Claim | null)[];
  edits: Record<number, Change>;
  /** For languages whose symbols the editor does not know. */
  functions: LineRange[];
}

export const whyLines = defineOperation({
  summary: 'Find the edit behind each line of a text that is open in the editor.',
  input: z.object({
    file: z.string().min(1).describe('Its path in the project.'),
    text: z.string().describe('Its text, saved or not.'),
  }),
  readOnly: true,
  async run({ file, text }, context): Promise<Annotations> {
    const { edits, claims, changes, records } = storyOf(await openEdits(context), file, text);
    const claimed = new Set(claims.map((claim) => claim?.edit));
    const deadEnds = records.filter(({ kind }) => kind === 'dead-end').length;
    const writers = edits.flatMap((edit, at) => (claimed.has(at) ? [[at, asChange(edit, [at], 0)] as const] : []));
    return {
      lead: byRelevance(changes)[0] ?? null,
      changes: changes.length,
      decisions: records.length - deadEnds,
      deadEnds,
      claims: writers.length ? claims : [],
      edits: Object.fromEntries(writers),
      functions: writers.length ? findFunctions(text) : [],
    };
  },
});
