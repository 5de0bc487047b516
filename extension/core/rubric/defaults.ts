// Reads `.claude/handoff-defaults.md`. It may come from a cloned repository, so it is bounded and trusted with nothing.
import type { Section } from './sections.js';

export const DEFAULTS_FILE = '.claude/handoff-defaults.md';

export interface DefaultLine {
  section: Section;
  text: string;
  /** A path, or a pattern for one. */
  pointer: string;
}

export interface Defaults {
  loreFolder: string | null;
  /** Patterns of task files and ids, such as `tasks/TASK_NNN_*.md`. */
  tasks: string[];
  lines: DefaultLine[];
}

const MOST_LINES = 300;
const LONGEST_LINE = 300;
const MOST_WILDCARDS = 4;
const WILDCARD = /(<[^<>]*>|\*+|(?<![A-Za-z])N{2,}(?![A-Za-z]))/;
const HEADINGS: [RegExp, Section][] = [
  [/\b(?:compress|point(?:ers?)?)\b/i, 'compress'],
  [/\b(?:drops?|noise)\b/i, 'drop'],
  [/\bkeep\b/i, 'keep'],
  [/\buncertain\b/i, 'uncertain'],
];

export const isPattern = (path: string): boolean => WILDCARD.test(path);

/** The source of an expression for a pattern: `NNN` is a number, and `*` or `<anything>` part of a name. */
export function patternSource(pattern: string): string {
  const parts = pattern.split(WILDCARD);
  if (parts.length > 2 * MOST_WILDCARDS + 1) return '(?!)';
  const wild = (part: string): string => (/^(?:N+|<n+>)$/i.test(part) ? '\\d{1,9}' : '[\\w.-]{0,40}');
  return parts.map((part, at) => (at % 2 ? wild(part) : part.replace(/[.+?^${}()|[\]\\]/g, '\\$&'))).join('');
}

/** A task is named by its file's name up to the first wildcard: `TASK_012` for `tasks/TASK_NNN_*.md`. */
export function taskIds({ tasks }: Defaults): RegExp[] {
  return tasks.flatMap((pattern) => {
    const [lead = '', wildcard] = pattern.slice(pattern.lastIndexOf('/') + 1).split(WILDCARD);
    return lead && wildcard
      ? new RegExp(`(?<![A-Za-z\\d])${patternSource(lead)}\\d{1,9}[a-z]?(?![A-Za-z\\d])`, 'g')
      : [];
  });
}

const wordsIn = (value: string): string[] => value.split(/[\s,;]+/).filter(Boolean);

function loreFolderIn(value: string): string | null {
  const words = wordsIn(value.replaceAll('\\', '/'));
  const paths = words.length === 1 ? words : words.filter((word) => word.includes('/'));
  const path = paths.find((each) => each.includes('handoff_')) ?? paths[0] ?? '';
  const parts = path.split('/');
  const end = parts.findIndex((part) => isPattern(part) || part.endsWith('.md'));
  return (end < 0 ? parts : parts.slice(0, end)).join('/').replace(/(?<=.)\/$/, '') || null;
}

export function parseDefaults(markdown: string): Defaults {
  const defaults: Defaults = { loreFolder: null, tasks: [], lines: [] };
  let section: Section | undefined;
  for (const raw of markdown.replace(/<!--[^]*?(?:-->|$)/g, '').split(/\r\n?|\n/, MOST_LINES)) {
    const line = raw
      .slice(0, LONGEST_LINE)
      .replace(/\s+/g, ' ')
      .replace(/`|(?<![^\s:])\*\*(?=\w)|(?<=[\w:])\*\*(?![^\s:])/g, '')
      .trim();
    const [, bullet] = /^(?:[-*+]|\d+[.)])\s+(.+)/.exec(line) ?? [];
    const [, key, value = ''] = /^(lore|task|campaign)[\w /]{0,20}:\s*(.+)/i.exec(bullet ?? line) ?? [];
    if (key && !(bullet && section)) {
      if (key.toLowerCase() === 'lore') defaults.loreFolder = loreFolderIn(value);
      else defaults.tasks = [...defaults.tasks, ...wordsIn(value).filter(isPattern)].slice(0, 5);
    } else if (bullet && section) {
      const [text = '', target = ''] = section === 'compress' ? bullet.split(/\s*(?:→|->|=>)\s*/) : [bullet];
      if (text) defaults.lines.push({ section, text, pointer: wordsIn(target)[0] ?? '' });
    } else if (/^#|:$/.test(line)) section = HEADINGS.find(([pattern]) => pattern.test(line))?.[1];
  }
  return defaults;
}
