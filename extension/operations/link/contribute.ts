import * as z from 'zod';
import { contributionSchema, OPERATION_NAMES } from '../../core/link/contribution.js';
import { jsonIn } from '../../core/link/input.js';
import { TOOLS } from '../../core/link/tools.js';
import { Refusal } from '../../core/refusal.js';
import { defineOperation } from '../operation.js';
import { submitContribution } from './gate.js';
import { findSource, linkInput } from './source.js';

const { baseVersion, note } = contributionSchema.shape;
const EXAMPLE = '[{"op":"add_task","value":"Add a test"}]';

export const contribute = defineOperation({
  summary: `Add a version to a link or a handoff file. Standard input holds a JSON array of operations, such as ${EXAMPLE}. An op is one of ${OPERATION_NAMES.join(', ')}.`,
  readOnly: false,
  input: z.object({ link: linkInput, base: baseVersion, note, operations: z.string().describe('A JSON array.') }),
  commandLine: {
    positionals: ['link'],
    stdin: 'operations',
    examples: ['contribute handoff.json --base 1 --note "Fixed the retry" < operations.json'],
  },
  run({ link, base, note, operations: text }, context) {
    const operations = jsonIn(text.trim());
    if (!Array.isArray(operations)) {
      throw new Refusal('invalid_input', `Standard input is not a JSON array. Send one, such as ${EXAMPLE}.`);
    }
    return submitContribution(context, findSource(link, context), { baseVersion: base, note, operations });
  },
  render: ({ receipt }) => receipt,
});

export const stageContribution = defineOperation({
  summary: `${TOOLS.stage_contribution.description} Without a link, it adds to this project's newest.`,
  readOnly: false,
  input: TOOLS.stage_contribution.input.extend({ link: linkInput.optional() }),
  run: ({ link, ...contribution }, context) => submitContribution(context, findSource(link, context), contribution),
  render: ({ receipt }) => receipt,
});
