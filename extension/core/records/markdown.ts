// A record as a Markdown file: facts about it in the front matter, one a line, and its text under headings.
import { parseDocument } from 'yaml';
import { describeFaults, recordSchema, type RecordContent, type RecordKind } from './record.js';

export const RECORD_VERSION = 1;

/** The fields in each kind's body, in order. `text` needs no heading. Every other field is front matter. */
const SECTIONS: Record<RecordKind, string[]> = {
  // prettier-ignore
  checkpoint: ['task', 'intent', 'state', 'next', 'verified', 'failed', 'decisions', 'blockers', 'questions', 'commands', 'notes', 'files', 'uncommitted'],
  note: ['text', 'files'],
  memory: ['text', 'files'],
  procedure: ['route', 'trap', 'verify', 'files'],
  decision: ['text', 'reason', 'files'],
  'dead-end': ['approach', 'outcome', 'files'],
  instruction: ['text', 'files'],
};
const LISTS = /^(verified|failed|decisions|blockers|questions|commands|notes|files|uncommitted)$/;
const KNOWN_KEYS = new Set(['baton', ...recordSchema.options.flatMap((option) => Object.keys(option.shape))]);

const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
const FLAGS = /^(pinned|automatic)$/;
/** The panel's names for sections, which a person may well type. */
const OTHER_HEADINGS = new Map(
  Object.entries({
    'next step': 'next',
    'ruled out': 'failed',
    'open questions': 'questions',
    'what was tried': 'approach',
    'what happened': 'outcome',
  }),
);
/** Lines of text that would read as a heading or a merge conflict are written behind a backslash. */
const STRUCTURE = /^(?=\\*(?:#{1,6}[ \t]|<{7}|>{7}))/gm;
const ESCAPED_STRUCTURE = /^\\(?=\\*(?:#{1,6}[ \t]|<{7}|>{7}))/gm;

const unixLines = (text: string): string => text.replace(/\r\n?|[\u2028\u2029]/g, '\n');

/** `earlier` is the file being replaced: front matter that a person added to it is kept. */
export function renderRecord(record: RecordContent, earlier = ''): string {
  const fields: Record<string, unknown> = record;
  const sections = SECTIONS[record.kind];
  const header = Object.entries(fields)
    .filter(([key, value]) => value !== undefined && value !== '' && KNOWN_KEYS.has(key) && !sections.includes(key))
    .map(([key, value]) => `${key}: ${headerValue(value)}`);
  const body = sections.map((name) => renderSection(name, fields[name] as string | string[] | undefined));
  const front = ['---', `baton: ${RECORD_VERSION}`, ...header, ...foreignHeader(earlier), '---'].join('\n');
  return `${[front, ...body.filter(Boolean)].join('\n\n')}\n`;
}

function headerValue(value: unknown): string {
  const plain = typeof value === 'string' && /^\w[\w./:@+-]*(?<!:)$/.test(value) && !/^(true|false)$/.test(value);
  return plain ? value : JSON.stringify(value).replace(/[\u2028\u2029]/g, ' ');
}

function foreignHeader(text: string): string[] {
  const entries = FRONT_MATTER.exec(unixLines(text))?.[1]?.split(/\n(?=[\w#])/) ?? [];
  return entries.filter((entry) => !KNOWN_KEYS.has(/^[\w-]*/.exec(entry)?.[0] ?? ''));
}

const headingOf = (name: string): string => `## ${name.charAt(0).toUpperCase()}${name.slice(1)}`;

function renderSection(name: string, value: string | string[] | undefined): string {
  if (!value?.length) return '';
  // A formatter would take the underscores of __init__.py for emphasis, and rewrite them.
  const guarded = (item: string): string => (name === 'files' && /^[^`]*[_*[][^`]*$/.test(item) ? `\`${item}\`` : item);
  const text = Array.isArray(value)
    ? value.map((item) => `- ${unixLines(guarded(item)).replaceAll('\n', '\n  ')}`).join('\n')
    : unixLines(value).replace(STRUCTURE, '\\');
  return name === 'text' ? text : `${headingOf(name)}\n\n${text}`;
}

/** `foreign`: nothing in the file says that it was ever a record. */
export type ParsedRecord = { content: RecordContent } | { problem: string; foreign?: boolean };

export function parseRecord(file: string): ParsedRecord {
  const text = unixLines(file);
  if (/^<{7} /m.test(text) && /^>{7} /m.test(text)) return { problem: 'It holds a merge conflict. Resolve it.' };
  const front = FRONT_MATTER.exec(text);
  const { header, fault } = parseHeader(front?.[1] ?? '');
  if (Number(/^baton:\W*(\d+)/m.exec(front?.[1] ?? '')?.[1]) > RECORD_VERSION)
    return { problem: 'It was written by a newer Baton. Update Baton.' };
  if (!front || typeof header.kind !== 'string' || !Object.hasOwn(SECTIONS, header.kind)) {
    const kinds = Object.keys(SECTIONS).join(', ');
    const problem = fault ?? `It must start with front matter, between two --- lines, that gives its kind (${kinds}).`;
    return { problem, foreign: !/^baton:/m.test(text) };
  }
  const body = parseBody(text.slice(front[0].length), SECTIONS[header.kind as RecordKind]);
  const parsed = recordSchema.safeParse({ ...header, ...body });
  if (parsed.success) return { content: parsed.data };
  const missing = parsed.error.issues.find(({ message }) => message === 'it is missing')?.path[0];
  return {
    problem: missing ? lacking(String(missing)) : `Correct its front matter (${describeFaults(parsed.error)}).`,
  };
}

function lacking(field: string): string {
  if (field === 'created') return 'It has no date. Add a line such as "created: 2026-03-02" to its front matter.';
  return `It has no ${field}. Write one ${field === 'text' ? 'below the front matter' : `under "${headingOf(field)}"`}.`;
}

/** As YAML, since formatters and note-taking apps rewrite it. Every value is text, so a commit `1e10` stays one. */
function parseHeader(text: string): { header: Record<string, unknown>; fault?: string | undefined } {
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const [error] = document.errors;
  const fault = (line: number): string => `Line ${line + 1} is not valid YAML. Correct it, or put its value in quotes.`;
  if (error) return { header: {}, fault: fault(error.linePos?.[0].line ?? 1) };
  try {
    const given = Object.entries((document.toJS() ?? {}) as object).filter(
      ([key, value]) => KNOWN_KEYS.has(key) && value,
    );
    const typed = given.map(([key, value]): [string, unknown] => [key, FLAGS.test(key) ? flag(value) : value]);
    return { header: Object.fromEntries(typed) };
  } catch {
    // A value that starts with * names an anchor, which may not exist.
    return { header: {}, fault: fault(text.split('\n').findIndex((line) => /\s\*/.test(line)) + 1) };
  }
}

const flag = (value: unknown): unknown =>
  /^(true|yes)$/i.test(String(value)) || (/^(false|no)$/i.test(String(value)) ? false : value);

/** Text above the first heading belongs to the first field, and an unknown heading stays text: no word is lost. */
function parseBody(body: string, sections: string[]): Record<string, string | string[]> {
  const found = new Map<string, string[]>();
  let current = sections[0] ?? '';
  for (const line of body.split('\n')) {
    const typed = /^#{1,6}[ \t]+(\w+(?: \w+){0,2}):?\s*$/.exec(line)?.[1]?.toLowerCase() ?? '';
    const heading = OTHER_HEADINGS.get(typed) ?? typed;
    if (sections.includes(heading)) current = heading;
    else if (found.has(current)) found.get(current)?.push(line);
    else found.set(current, [line]);
  }
  const entries = [...found].map(([name, lines]): [string, string | string[]] => [
    name,
    LISTS.test(name)
      ? parseList(lines).map((item) => (name === 'files' ? item.replace(/^`([^`]+)`$/, '$1') : item))
      : lines.join('\n').replace(ESCAPED_STRUCTURE, '').trim(),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value.length));
}

function parseList(lines: string[]): string[] {
  return lines
    .join('\n')
    .split(/\n(?=\S)/)
    .map((item) =>
      item
        .replace(/^(?:[-*+]|\d{1,3}\.)(?: |$)/, '')
        .replace(/\n {1,2}/g, '\n')
        .trim(),
    )
    .filter(Boolean);
}
