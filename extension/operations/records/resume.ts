import * as z from 'zod';
import { composeDigest } from '../../core/records/digest.js';
import type { Line, LineKind } from '../../core/records/line.js';
import { recordLine } from '../../core/records/lines.js';
import type { StatedRecord } from '../../core/records/record.js';
import { durableLines, isOnBranch, latestCheckpoints, linkedLines, looseNotes } from '../../core/records/standing.js';
import { handoffText, listHandoffs } from '../../store/handoffs/ledger.js';
import { latestOfEachBranch } from '../../store/history/latest.js';
import { findSession, requireSession } from '../../store/history/sessions.js';
import type { Project } from '../../store/project/project.js';
import { currentBranch } from '../../store/project/repository.js';
import { listRecords } from '../../store/records/list.js';
import { defineOperation } from '../operation.js';
import { brokenEntries, citedEntry, HEADINGS, minedLines, type CitedEntry } from './cited.js';
import { budgetField, callerFields, optionalText } from './fields.js';
import { checkpointEntries, handoffEntries, otherTaskEntries } from './resume-entries.js';

const NOTHING =
  'Nothing is recorded for this project yet. `checkpoint` saves where work stands; `baton import` reads earlier chats.';

/** The rank of a kind's first line, and how much each further one adds: no kind can crowd out the rest. */
const RANKS: Partial<Record<LineKind, [first: number, step: number]>> = {
  goal: [3, 3],
  'dead-end': [2.5, 0.4],
  instruction: [2.5, 0.4],
  note: [4, 0.6],
  decision: [5, 0.8],
  open: [4, 1.5],
  memory: [5, 0.8],
  procedure: [6, 1],
  finding: [7, 2],
  command: [8, 2],
  done: [8, 2],
};
const PINNED = 1.5;
const LINKED = 7;

export interface Resumption {
  text: string;
  tokens: number;
  /** Nothing is recorded, so a hook has nothing to inject. */
  empty: boolean;
}

export function resumeText(
  project: Project,
  { budget, session }: { budget: number; session?: string | undefined },
): Resumption {
  const branch = currentBranch(project.repository);
  const { records, broken } = listRecords(project);
  const asked = session ? findSession(project, session) : null;
  const checkpoints = latestCheckpoints(records, branch);
  const checkpoint =
    checkpoints.find((one) => one.session && [session, asked?.id, asked?.hostId].includes(one.session)) ??
    checkpoints[0];
  const handoffs = listHandoffs(project);
  const ownHandoff = asked && handoffText(project, asked.id);
  const handoff = handoffs.find((one) => isOnBranch(one, branch));
  const lastSession = asked ?? latestOfEachBranch(project).find((one) => isOnBranch(one, branch));

  const stated = [...looseNotes(records, branch).map(recordLine), ...durableLines(records)];
  // A stated checkpoint says where the work stands better than what can be mined from the chat before it.
  const isCovered =
    !asked &&
    checkpoint &&
    !checkpoint.automatic &&
    isOnBranch(checkpoint, branch) &&
    checkpoint.created >= (lastSession?.updatedAt ?? '');
  const lines = [...stated, ...minedLines(project, stated, isCovered ? undefined : lastSession?.id)];
  const opening: CitedEntry[] = [
    ...(ownHandoff
      ? [{ heading: `Handoff of session ${asked.id}`, rank: -1, share: 0.85, block: true, text: ownHandoff }]
      : []),
    ...(checkpoint ? checkpointEntries(project, checkpoint, branch) : []),
  ];
  const handed = handoffEntries(
    ownHandoff ? undefined : handoff,
    handoffs.filter((one) => one.session !== asked?.id),
  );
  const [latest, others] = [handed.filter(({ share }) => share), handed.filter(({ share }) => !share)];
  const shownAbove = [
    ownHandoff,
    checkpoint?.automatic && `${checkpoint.intent} ${checkpoint.state} ${checkpoint.next}`,
  ]
    .filter(Boolean)
    .join();
  const body = rankedEntries(
    project,
    lines.filter(({ text }) => !shownAbove.includes(text)),
  );
  const entries = [
    ...latest,
    ...opening,
    ...body,
    ...linkEntries(project, [...opening, ...body], records),
    ...otherTaskEntries(checkpoints.filter((one) => one !== checkpoint)),
    ...others,
    ...brokenEntries(broken),
  ];
  const { text, tokens } = composeDigest(entries, budget, NOTHING);
  return { text, tokens, empty: !entries.length };
}

function rankedEntries(project: Project, lines: Line[]): CitedEntry[] {
  return (Object.keys(HEADINGS) as LineKind[]).flatMap((kind) => {
    const [first, step] = RANKS[kind] ?? [];
    const ofKind = lines.filter((line) => line.kind === kind && (first || line.pinned));
    return ofKind.map((line, at) => citedEntry(project, line, line.pinned ? PINNED : (first ?? 0) + at * (step ?? 0)));
  });
}

/** What the entries link to. One that is there already moves up instead. */
function linkEntries(project: Project, entries: CitedEntry[], records: StatedRecord[]): CitedEntry[] {
  const likely = entries.flatMap(({ line, rank }) => (line && rank <= 2 * LINKED ? [line] : []));
  return linkedLines(likely, records).flatMap((line) => {
    const present = entries.find((entry) => entry.line?.id === line.id);
    if (present) present.rank = Math.min(present.rank, LINKED);
    return present ? [] : [{ ...citedEntry(project, line, LINKED), heading: 'Linked' }];
  });
}

export const resume = defineOperation({
  summary:
    'Show where the last agent stopped. It gives the checkpoint, what was verified and ruled out, and the next step. Call it before you plan.',
  input: z.object({
    budget: budgetField(4000),
    session: optionalText("A session's id, to fetch that session's own handoff."),
    ...callerFields,
  }),
  readOnly: true,
  workload: () => 'brief',
  commandLine: { leadingProject: true, examples: ['resume', 'resume --budget 800'] },
  run({ budget, session }, { project }) {
    if (session && !listRecords(project).records.some((record) => record.session === session))
      requireSession(project, session);
    return resumeText(project, { budget, session });
  },
  render: ({ text }) => text,
});
