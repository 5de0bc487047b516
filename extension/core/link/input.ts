import type * as z from 'zod';
import { describeFaults } from '../records/record.js';
import { Refusal } from '../refusal.js';
import { neutralise } from '../text/frame.js';
import { redactDeep } from '../text/redact.js';

export function checkedInput<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal('invalid_input', `${describeFaults(parsed.error).replace(/^: /, '')}. Correct that and try again.`);
}

/** A text with nothing to see gets a stand-in, since an empty one could not become a record. */
function visible(text: string): string {
  const seen = neutralise(text);
  return text.trim() && !seen.trim() ? '(invisible text)' : seen;
}

/** Without the characters that a model reads and a person cannot see, which would slip past every preview. */
export function visibleDeep<Value>(value: Value): Value {
  const clean = (_key: string, inner: unknown): unknown => (typeof inner === 'string' ? visible(inner) : inner);
  return JSON.parse(JSON.stringify(value, clean)) as Value;
}

/** Everything that enters a link passes here first. */
export function outgoing<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  return checkedInput(schema, redactDeep(visibleDeep(checkedInput(schema, value))));
}

/** Undefined when the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
