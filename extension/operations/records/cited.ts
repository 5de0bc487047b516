// Lines as agents see them: with their source, their age and what has changed since.
import { describeAge } from '../../core/records/age.js';
import { doubtAbout } from '../../core/records/claims.js';
import { oneLine, type Entry } from '../../core/records/digest.js';
import { minedLine, type Line, type LineKind } from '../../core/records/line.js';
import { sameTextKey, type Checkpoint } from '../../core/records/record.js';
import { minedItems } from '../../store/mining/items.js';
import type { Project } from '../../store/project/project.js';
import { changedFiles } from '../../store/records/fingerprints.js';
import type { BrokenFile } from '../../store/records/list.js';
import { runsBefore } from '../../store/records/runs.js';

export const HEADINGS: Record<LineKind, string> = {
  checkpoint: 'Checkpoints',
  goal: 'What was asked',
  next: 'Next step',
  blocker: 'Blockers',
  'dead-end': "Already tried, didn't work",
  instruction: 'What the user laid down',
  note: 'Notes',
  verified: 'Verified',
  decision: 'Decisions',
  question: 'Open questions',
  open: 'Left open',
  memory: 'Memories',
  procedure: 'Procedures',
  finding: 'Findings',
  command: 'Commands',
  done: 'Done',
  context: 'Also said',
};

export interface CitedEntry extends Entry {
  line?: Line;
}

export function changeWarning(project: Project, line: Line): string {
  const changed = line.kind === 'dead-end' ? changedFiles(project, line) : [];
  return changed.length ? `⚠ ${changed.slice(0, 3).join(', ')} changed since, so this may no longer hold` : '';
}

export const citation = (line: Line): string => `[${line.source}, ${describeAge(line.at, Date.now())}]`;

export function citedEntry(project: Project, line: Line, rank: number, warning = ''): CitedEntry {
  const tail = (): string => `${citation(line)} ${warning || changeWarning(project, line)}`;
  return { heading: HEADINGS[line.kind], rank, text: line.text, tail, line };
}

/** Gives each of a checkpoint's lines its warning: empty, but for a verified claim that the transcripts do not bear out. */
export function claimChecker(project: Project, checkpoint: Checkpoint): (line: Line) => string {
  const runs = checkpoint.verified.length ? runsBefore(project, checkpoint) : null;
  return (line) => {
    const doubt = runs && line.kind === 'verified' ? doubtAbout(line.text, runs) : null;
    if (!doubt) return '';
    const { command, run } = doubt;
    if (!run) return `⚠ \`${command}\` was never run in the imported transcripts that lead up to it`;
    return `⚠ the transcript shows \`${command}\` failing (session ${run.session} turn ${run.turn}, ${describeAge(run.at, Date.now())})`;
  };
}

/** The mined items that no stated line already says. */
export function minedLines(project: Project, stated: Line[], session?: string): Line[] {
  const items = minedItems(project, { session });
  const said = new Set(items.length ? stated.map(({ head }) => sameTextKey(head)) : []);
  return items
    .toSorted((a, b) => Number(b.session === session) - Number(a.session === session) || b.weight - a.weight)
    .map(minedLine)
    .filter(({ head }) => !said.size || !said.has(sameTextKey(head)));
}

export function brokenEntries(broken: BrokenFile[]): CitedEntry[] {
  return broken.map(({ path, problem }, at) => ({
    heading: 'Skipped files',
    rank: 3 + at,
    text: `${path}: ${problem}`,
  }));
}

export const renderBroken = (broken: BrokenFile[]): string[] =>
  broken.map(({ path, problem }) => oneLine(`Skipped ${path}: ${problem}`));
