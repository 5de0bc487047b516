import { parse } from 'jsonc-parser';
import { isFields, type Fields } from '../../core/transcript/logs/fields.js';

/** What can be read of a JSON object whose end is missing. */
export function readCutRecord(bytes: Buffer): Fields | null {
  try {
    const value: unknown = parse(bytes.toString());
    return isFields(value) ? value : null;
  } catch {
    // Nested too deeply for the parser's stack.
    return null;
  }
}
