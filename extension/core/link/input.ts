import type * as z from 'zod';
import { describeFaults } from '../records/record.js';
import { Refusal } from '../refusal.js';
import { redactDeep } from '../text/redact.js';

export function checkedInput<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal('invalid_input', `${describeFaults(parsed.error).replace(/^: /, '')}. Correct that and try again.`);
}

/** Everything that enters a link passes here first. */
export function outgoing<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  return checkedInput(schema, redactDeep(checkedInput(schema, value)));
}

/** Undefined when the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
