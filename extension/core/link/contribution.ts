// Readers replay these operations to get each version's state, so their meaning is part of the stored format.
import * as z from 'zod';
import { Refusal } from '../refusal.js';
import { describeFaults } from '../records/record.js';
import { filled, LIMITS, stateSchema, TASK_STATUSES, webAddress, type LinkState } from './state.js';

export const OPERATION_NAMES = [
  'set_summary',
  'add_decision',
  'add_task',
  'set_task_status',
  'add_source',
  'add_open_question',
  'add_dead_end',
  'add_verified',
] as const;

export const linkOperationSchema = z.strictObject({
  op: z.enum(OPERATION_NAMES),
  value: filled(LIMITS.prose).describe("The text. For set_task_status, the task's title."),
  rationale: z
    .string()
    .trim()
    .max(LIMITS.detail)
    .optional()
    .describe('For add_decision, the reason. For add_dead_end, what happened (required).'),
  status: z.enum(TASK_STATUSES).optional().describe('For add_task and set_task_status.'),
  url: webAddress.optional().describe('For add_source.'),
});

export const contributionSchema = z.strictObject({
  baseVersion: z.int().min(1).describe('The version that you read.'),
  note: z.string().trim().max(LIMITS.entry).default('').describe('What you did, in a sentence or two.'),
  operations: z.array(linkOperationSchema).min(1).max(50).describe('The changes, applied in order.'),
});

export type LinkOperation = z.output<typeof linkOperationSchema>;
export type Contribution = z.output<typeof contributionSchema>;

/** Changes `state` in place, or says what is wrong with the operation. */
function apply(state: LinkState, { op, value, rationale, status, url }: LinkOperation): string | undefined {
  const task = state.tasks.find(({ title }) => title.toLowerCase() === value.toLowerCase());
  switch (op) {
    case 'set_summary':
      state.summary = value;
      return;
    case 'add_decision':
      state.decisions.push({ decision: value, rationale: rationale ?? '' });
      return;
    case 'add_task':
      if (task) return 'a task has this title already, so use set_task_status';
      state.tasks.push({ title: value, status: status ?? 'todo' });
      return;
    case 'set_task_status':
      if (!task) return `no task is titled "${value}", so read the tasks section and copy a title`;
      if (!status) return 'it needs a status';
      task.status = status;
      return;
    case 'add_source':
      if (!url) return 'it needs a url';
      state.sources.push({ title: value, url });
      return;
    case 'add_open_question':
      state.openQuestions.push(value);
      return;
    case 'add_dead_end':
      if (!rationale) return 'it needs a rationale that says what happened';
      state.deadEnds.push({ approach: value, outcome: rationale });
      return;
    case 'add_verified':
      state.verified.push(value);
      return;
  }
}

/** All of the operations, or none. */
export function applyOperations(base: LinkState, operations: LinkOperation[]): LinkState {
  const state = structuredClone(base);
  const refusal = (fault: string): Refusal => new Refusal('invalid_operation', `${fault}. Nothing was changed.`);
  for (const [at, operation] of operations.entries()) {
    const fault = apply(state, operation);
    if (fault) throw refusal(`Operation ${at + 1} (${operation.op}): ${fault}`);
  }
  const checked = stateSchema.safeParse(state);
  if (checked.success) return checked.data;
  throw refusal(`The result is over a limit (${describeFaults(checked.error)}), so send less`);
}
