// Hosts change their records between releases, so each field is narrowed where it is used: one odd field costs that
// field, where a schema would reject its record, and nothing is copied on the way through a gigabyte.

export type Fields = Record<string, unknown>;

const NONE: Fields = Object.freeze({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : NONE;
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objects(value: unknown): Fields[] {
  return list(value).filter(isFields);
}

export function string(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** The first value that is a string with something in it. */
export function firstString(...values: unknown[]): string | null {
  return values.find((value): value is string => typeof value === 'string' && value !== '') ?? null;
}

export function number(value: unknown): number | null {
  if (typeof value === 'string' && /^-?\d{1,15}$/.test(value)) return Number(value);
  return typeof value === 'number' && Number.isFinite(value) ? value : null;
}

export function sum(...values: unknown[]): number {
  return values.reduce<number>((total, value) => total + (number(value) ?? 0), 0);
}

/** A value that may have been JSON-encoded into a string. Anything else comes back as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*["[{]/.test(value)) return value;
  try {
    return JSON.parse(value) as unknown;
  } catch {
    return value;
  }
}

/** The text of a message's content: a string, or a list of strings and blocks with `text`. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return (Array.isArray(content) ? list(content) : [content])
    .map((part) => (isFields(part) && !part.thought ? string(part.text) : string(part)))
    .filter(Boolean)
    .join('\n');
}

/** As a count of seconds this is the year 5138; as milliseconds, 1973. */
const FIRST_MILLISECONDS = 1e11;

/** ISO 8601, from a date's text or from seconds or milliseconds since 1970. */
export function time(value: unknown): string | null {
  if (!value || (typeof value !== 'string' && typeof value !== 'number')) return null;
  const date = new Date(typeof value === 'number' && value < FIRST_MILLISECONDS ? value * 1000 : value);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

/** A path from a plain path, a `file:` URI or VS Code's URI object. */
export function pathOf(value: unknown): string {
  if (isFields(value)) return (firstString(value.fsPath, value.path) ?? '').replace(/^\/(?=[a-z]:)/i, '');
  const text = string(value);
  const path = /^(?:file|vscode-remote):\/\/[^/]*(.*)/.exec(text)?.[1];
  if (path === undefined) return text;
  try {
    return pathOf({ path: decodeURIComponent(path) });
  } catch {
    return pathOf({ path });
  }
}
