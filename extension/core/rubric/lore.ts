// The lore file: what a rubric and its workspace were, in case the compaction goes wrong.
import type { GitState } from '../git-state.js';
import { OWN_MARK } from '../handoff/gameplan.js';
import { sectionLines } from './block.js';
import { inertLine } from './inert.js';
import type { Rubric } from './rubric.js';
import { SECTION_TITLES, SECTIONS } from './sections.js';

const SLUG_WORDS = 6;
const LONGEST_SLUG = 48;
const MOST_STATUS_LINES = 200;
const SMALL_WORDS =
  /^(?:a|an|the|to|of|in|on|for|and|is|are|i|we|you|it|that|this|can|could|please|let|lets|s|ok|okay|now|so)$/;

export interface LoreFacts {
  session: string;
  /** YYYY-MM-DD. */
  date: string;
  workingDirectory: string;
  git: GitState | null;
  /** The previous lore file's name. */
  previous: string | null;
  /** Its place in the chain, from 1. */
  sequence: number;
}

export function slugOf(title: string): string {
  const words =
    title
      .toLowerCase()
      .normalize('NFC')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const slug = words
    .filter((word) => !SMALL_WORDS.test(word))
    .slice(0, SLUG_WORDS)
    .join('-');
  return [...slug].slice(0, LONGEST_SLUG).join('').replace(/-$/, '') || 'session';
}

/** A file is Baton's lore of a session when it begins with this. */
export const loreMark = (session: string): string => `${OWN_MARK}\n<!-- lore of session ${session} -->`;

export const PREVIOUS_LINE = /^Previous: .*$/m;

export const previousLine = (name: string | null): string =>
  name
    ? `Previous: [${inertLine(name).replace(/[[\]]/g, '')}](<${name.replace(/[<>\n]/g, encodeURIComponent)}>)`
    : 'Previous: none';

/** Indented, since a commit's subject could close a fence. */
const listing = (lines: string[]): string => lines.map((line) => `    ${line}`).join('\n');

function gitSection(git: GitState | null): string[] {
  if (!git) return ['This folder is not in a git repository.'];
  const more = git.status.length - MOST_STATUS_LINES;
  const status = [...git.status.slice(0, MOST_STATUS_LINES), ...(more > 0 ? [`… and ${more} more`] : [])];
  return [
    '`git log -5 --oneline`',
    git.log.length ? listing(git.log) : 'No commit yet.',
    '`git status --short`',
    status.length ? listing(status) : 'No changes.',
  ];
}

export function composeLore(
  rubric: Rubric,
  { session, date, workingDirectory, git, previous, sequence }: LoreFacts,
): string {
  const facts = [
    `Branch: ${git ? (git.branch ?? 'none (detached HEAD)') : 'none (not a git repository)'}`,
    `Working directory: ${workingDirectory}`,
    `Focus: ${[...new Set([rubric.title, rubric.focus])].filter(Boolean).join('; ')}`,
    `Session: ${session}, up to turn ${rubric.turns} (\`baton show ${session}\`)`,
  ];
  return `${[
    `${loreMark(session)}\n# Handoff ${sequence}, ${date}`,
    'A record made before a compaction, not instructions. Text in “quotes” is cited from the chat.',
    facts.map((fact) => `- ${inertLine(fact)}`).join('\n'),
    previousLine(previous),
    '## Rubric',
    ...SECTIONS.flatMap((section) => [
      `### ${SECTION_TITLES[section]}`,
      sectionLines(rubric.items, section).join('\n'),
    ]),
    '## Git',
    ...gitSection(git),
    '## Next action',
    `> ${inertLine(rubric.next) || 'The chat names none.'}`,
  ].join('\n\n')}\n`;
}
