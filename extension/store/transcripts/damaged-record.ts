import { parse, type ParseError } from 'jsonc-parser';
import { isFields, type Fields } from '../../core/transcript/logs/fields.js';

/** A JSON object with the trailing commas that a formatter or a person may add. */
export function readLooseRecord(bytes: Buffer): Fields | null {
  const errors: ParseError[] = [];
  const record = readCutRecord(bytes, errors);
  return errors.length ? null : record;
}

/** What can be read of a JSON object whose end is missing. */
export function readCutRecord(bytes: Buffer, errors: ParseError[] = []): Fields | null {
  try {
    const value: unknown = parse(bytes.toString(), errors, { allowTrailingComma: true });
    return isFields(value) ? value : null;
  } catch {
    // Nested too deeply for the parser's stack.
    return null;
  }
}
