import * as z from 'zod';
import { matchApproach, type Finding } from '../../core/matching/match.js';
import { rankByRelevance } from '../../core/matching/rank.js';
import { oneLine } from '../../core/records/digest.js';
import type { Line } from '../../core/records/line.js';
import { durableLines } from '../../core/records/standing.js';
import { frameRecord } from '../../core/text/frame.js';
import { cutMiddle } from '../../core/text/tokens.js';
import type { Project } from '../../store/project/project.js';
import { listRecords, type BrokenFile } from '../../store/records/list.js';
import { defineOperation, type Context } from '../operation.js';
import { changeWarning, citation, minedLines, renderBroken } from './cited.js';
import { authorOf, callerFields, filesField, renderReceipt, saved, words, type Written } from './fields.js';

const MOST_PROCEDURES = 3;
const LONGEST_TEXT = 200;

export interface Precedent {
  id: string;
  approach: string;
  outcome: string;
  /** From 0 to 1: how far it is the same approach. */
  score: number;
  terms: string[];
  why: string;
  citation: string;
  mined: boolean;
  /** Names its files that have changed since. Empty when none has. */
  warning: string;
}

export interface Precedents {
  matches: Precedent[];
  related: Precedent[];
  procedures: { id: string; route: string; trap: string; text: string; terms: string[]; citation: string }[];
  /** How many dead ends were compared. */
  checked: number;
  broken: BrokenFile[];
}

function findPrecedents(project: Project, approach: string): Precedents {
  const { records, broken } = listRecords(project);
  const stated = durableLines(records);
  const deadEnds = [...stated, ...minedLines(project, stated)].filter(({ kind }) => kind === 'dead-end');
  const found = matchApproach(
    approach,
    deadEnds.map((line) => ({ line, approach: line.head, outcome: line.detail })),
  );
  const precedent = ({ item: { line }, ...reasons }: Finding<{ line: Line }>): Precedent => ({
    id: line.id,
    approach: line.head,
    outcome: line.detail,
    ...reasons,
    citation: citation(line),
    mined: line.mined,
    warning: changeWarning(project, line),
  });
  const procedures = rankByRelevance(
    approach,
    stated.filter(({ kind }) => kind === 'procedure'),
    ({ head, detail }) => `${head}. ${detail}`,
  )
    .slice(0, MOST_PROCEDURES)
    .map(({ item, terms }) => ({
      id: item.id,
      route: item.head,
      trap: item.detail,
      text: item.text,
      terms,
      citation: citation(item),
    }));
  return {
    matches: found.matches.map(precedent),
    related: found.related.map(precedent),
    procedures,
    checked: deadEnds.length,
    broken,
  };
}

function renderPrecedents({ matches, related, procedures, checked, broken }: Precedents): string {
  const short = (text: string): string => cutMiddle(oneLine(text), LONGEST_TEXT);
  const describe = (one: Precedent): string =>
    `- ${[one.approach, one.outcome].filter(Boolean).map(short).join(' → ')} ${oneLine(`${one.citation} ${one.warning}`)}\n  ${short(one.why)}`;
  const section = (heading: string, lines: string[]): string =>
    lines.length ? `## ${heading}\n${lines.join('\n')}` : '';
  const body = [
    section("Already tried, didn't work", matches.map(describe)),
    section('Worth a look', related.map(describe)),
    section(
      'Procedures',
      procedures.map((one) => `- ${short(one.text)} ${oneLine(one.citation)}`),
    ),
    renderBroken(broken).join('\n'),
  ].filter(Boolean);
  const verdict = matches.length
    ? 'This was already ruled out. Say so first, and then what is different now if you still mean to try it.'
    : `No match among ${checked} recorded dead end${checked === 1 ? '' : 's'}.`;
  return body.length ? `${verdict}\n${frameRecord(body.join('\n\n'))}` : verdict;
}

const approach = words('The approach, in one sentence.');
const outcome = words('What happened when it was tried.');
const ruling = z.object({ approach, outcome, files: filesField, ...callerFields });

async function writeDeadEnd(input: z.output<typeof ruling>, context: Context): Promise<Written> {
  const { writeRecord } = await import('../../store/records/write.js');
  const { approach, outcome, files } = input;
  return saved(
    await writeRecord(context.project, { kind: 'dead-end', approach, outcome, files, agent: authorOf(input, context) }),
    context,
  );
}

export const beforeYouTry = defineOperation({
  summary:
    'Check whether an approach was already ruled out. Call it before you propose a fix, a refactor or a library.',
  input: z.object({ approach, ...callerFields }),
  readOnly: true,
  run: (input, { project }) => findPrecedents(project, input.approach),
  render: renderPrecedents,
});

export const ruleOut = defineOperation({
  summary: 'Record a dead end now, so that no later agent repeats it.',
  input: ruling,
  readOnly: false,
  run: writeDeadEnd,
  render: renderReceipt,
});

const either = ruling.extend({ outcome: outcome.optional().describe('Record it as a dead end, with what happened.') });

/** The command line's one form of both. */
export const tried = defineOperation<typeof either, Written | Precedents>({
  summary: 'Check whether an approach was already ruled out, or rule it out.',
  input: either,
  readOnly: false,
  commandLine: {
    positionals: ['approach'],
    leadingProject: true,
    flags: { outcome: 'ruled-out', files: 'file' },
    examples: ['tried "cache the prices in Redis"', 'tried "cache the prices in Redis" --ruled-out "they go stale"'],
  },
  run: ({ outcome, ...input }, context): Promise<Written> | Precedents =>
    outcome ? writeDeadEnd({ ...input, outcome }, context) : findPrecedents(context.project, input.approach),
  render: (output) => ('receipt' in output ? output.receipt : renderPrecedents(output)),
});
