import * as z from 'zod';
import { rankByRelevance } from '../../core/matching/rank.js';
import { composeDigest } from '../../core/records/digest.js';
import type { Line } from '../../core/records/line.js';
import { recordLine } from '../../core/records/lines.js';
import { ofKind } from '../../core/records/record.js';
import {
  durableLines,
  isOnBranch,
  latestCheckpoints,
  linkedLines,
  liveRecords,
  openLines,
  withoutSuperseded,
} from '../../core/records/standing.js';
import { listSessions } from '../../store/history/sessions.js';
import { currentBranch } from '../../store/project/repository.js';
import { listRecords } from '../../store/records/list.js';
import { defineOperation } from '../operation.js';
import { brokenEntries, citedEntry, claimChecker, minedLines, type CitedEntry } from './cited.js';
import { budgetField, callerFields, words } from './fields.js';

const NOTHING = 'Nothing recorded bears on this task. `search_history` looks through the chats themselves.';
const RECENT_SESSIONS = 5;
const MOST_TASKS = 3;

export const context = defineOperation({
  summary:
    'Show what bears on a task. It gives the dead ends, decisions, memories, notes and open commitments that concern it, each with its source.',
  input: z.object({ task: words('The task, in a sentence.'), budget: budgetField(4000), ...callerFields }),
  readOnly: true,
  commandLine: {
    positionals: ['task'],
    leadingProject: true,
    examples: ['context "add rate limits to the login route"'],
  },
  run({ task, budget }, { project }) {
    const branch = currentBranch(project.repository);
    const { records, broken } = listRecords(project);
    const checkpoints = latestCheckpoints(records, branch).filter(({ automatic }) => !automatic);
    const stated = [
      ...durableLines(records),
      ...ofKind(liveRecords(records), 'note').map(recordLine),
      ...checkpoints.map(recordLine),
    ];
    const sessions = [
      undefined,
      ...listSessions(project)
        .slice(0, RECENT_SESSIONS)
        .map(({ id }) => id),
    ];
    const mined = withoutSuperseded(sessions.flatMap((session) => minedLines(project, stated, session)));
    const lines = [...stated, ...checkpoints.flatMap(openLines).filter(({ kind }) => kind !== 'next'), ...mined];
    const relevant = rankByRelevance(task, lines, (line) => `${line.text} ${line.files.join(' ')}`).map(
      ({ item }) => item,
    );

    const entries = new Map<string, CitedEntry>();
    const checkers = new Map<string, (line: Line) => string>();
    const warningFor = (line: Line): string => {
      const checkpoint = line.kind === 'verified' && checkpoints.find(({ id }) => line.id.startsWith(`${id}.`));
      if (!checkpoint) return '';
      if (!checkers.has(checkpoint.id)) checkers.set(checkpoint.id, claimChecker(project, checkpoint));
      return checkers.get(checkpoint.id)?.(line) ?? '';
    };
    const offer = (offered: Line[], first: number, heading?: string): void =>
      offered.forEach((line, at) => {
        if (!entries.has(line.id))
          entries.set(line.id, {
            ...citedEntry(project, line, first + at, warningFor(line)),
            ...(heading && { heading }),
          });
      });
    offer(relevant, 0);
    offer(linkedLines(relevant, records), 3, 'Linked');
    offer(
      lines.filter((line) => line.pinned || (line.kind === 'instruction' && !line.mined)),
      2,
    );
    const concerned = checkpoints.filter((one, at) => entries.has(one.id) || (at === 0 && isOnBranch(one, branch)));
    const commitments = concerned
      .slice(0, MOST_TASKS)
      .flatMap((one) =>
        openLines(one).filter(({ kind }) => kind !== 'verified' && !(kind === 'next' && entries.has(one.id))),
      );
    offer(commitments, 5, 'Open commitments');

    const { text, tokens, shown } = composeDigest([...entries.values(), ...brokenEntries(broken)], budget, NOTHING);
    const sources = shown.flatMap(({ line }) =>
      line ? [{ id: line.id, kind: line.kind, source: line.source, at: line.at, mined: line.mined }] : [],
    );
    return { text, tokens, sources };
  },
  render: ({ text }) => text,
});
