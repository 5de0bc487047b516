// Input fields and results that several record operations share.
import { basename } from 'node:path';
import * as z from 'zod';
import type { StatedRecord } from '../../core/records/record.js';
import { receipt, type Context } from '../operation.js';

export const words = (description: string): z.ZodString =>
  z.string().trim().min(1, 'it is empty').describe(description);
export const optionalText = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().trim().optional().describe(description);
export const optionalList = (description: string): z.ZodOptional<z.ZodType<string[], string[]>> =>
  z
    .array(z.string().trim())
    .transform((items) => items.filter(Boolean))
    .optional()
    .describe(description);

export const callerFields = {
  project: optionalText('Accepted and ignored: the folder decides the project.'),
  agent: optionalText('Your name, such as claude-code.'),
};
export const idField = words('The id in a receipt, a citation or a list.');
export const filesField = optionalList('A file that it concerns.');
export const budgetField = (fallback: number): z.ZodDefault<z.ZodInt> =>
  z.int().positive().default(fallback).describe('The most tokens to return.');

export const authorOf = (input: { agent?: string | undefined }, context: Context): string | undefined =>
  input.agent || (context.agent ?? undefined);

export interface Written {
  receipt: string;
  id: string;
  path: string;
}

export function saved(record: StatedRecord & { repeated: boolean }, context: Context, more = ''): Written {
  const what = `${record.kind.replace('-', ' ')} ${record.id} ${record.repeated ? 'was already saved' : 'saved'}`;
  return { receipt: receipt(`${what} to ${basename(context.project.root)}${more}`), id: record.id, path: record.path };
}

export const renderReceipt = (output: { receipt: string }): string => output.receipt;
