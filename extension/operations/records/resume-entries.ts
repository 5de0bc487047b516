// The parts of `resume` that say where the work stopped. A lower rank is the later to be left out.
import { DAY, describeAge } from '../../core/records/age.js';
import { entryLines, recordLine } from '../../core/records/lines.js';
import { lastChanged, type Checkpoint } from '../../core/records/record.js';
import { isOnBranch, openLines } from '../../core/records/standing.js';
import type { Handoff } from '../../store/handoffs/ledger.js';
import type { Project } from '../../store/project/project.js';
import { citation, citedEntry, claimChecker, type CitedEntry } from './cited.js';

const STALE_MS = 7 * DAY;
const LIVE_MS = 14 * DAY;
const MOST_OTHER_TASKS = 6;

const ageOf = (at: string): number => Date.now() - Date.parse(at);

export function checkpointEntries(project: Project, checkpoint: Checkpoint, branch: string | null): CitedEntry[] {
  const { task, intent, state, next, to, agent, commit, files, uncommitted, automatic } = checkpoint;
  const line = recordLine(checkpoint);
  const heading = automatic ? 'Last checkpoint (automatic, mined from the transcript)' : 'Last checkpoint';
  const field = (name: string, value: string | undefined | false, rank: number, share?: number): CitedEntry[] =>
    value ? [{ heading, rank, text: `${name}: ${value}`, share, line: { ...line, text: value } }] : [];
  const written = [agent && `by ${agent}`, checkpoint.branch && `on ${checkpoint.branch}`, commit && `at ${commit}`];
  const warn = claimChecker(project, checkpoint);
  const open = openLines(checkpoint).filter(({ kind }) => kind !== 'next');
  const detail = [
    ...entryLines(checkpoint, 'notes').reverse(),
    ...(automatic ? [] : entryLines(checkpoint, 'commands')),
  ];
  return [
    { heading, rank: 0, text: `Task: ${task}`, share: 0.1, tail: () => citation(line), line },
    ...field('Handed to', to, 1),
    ...field('Intent', intent, 2, 0.15),
    ...field('State', !(state && next?.includes(state)) && state, 4, 0.15),
    ...field('Next', next, 1, 0.15),
    ...field(
      '⚠ Old',
      ageOf(lastChanged(checkpoint)) > STALE_MS && 'it is over 7 days old, and the code may have moved on',
      2,
    ),
    ...field(
      '⚠ Another branch',
      !isOnBranch(checkpoint, branch) && `it is from ${checkpoint.branch}; ${branch} has none`,
      1,
    ),
    ...field('Written', written.filter(Boolean).join(' '), 6),
    ...field('Files', files.join(', '), 7),
    ...field('Uncommitted then', uncommitted.join(', '), 10),
    ...open.map((one, at) => citedEntry(project, one, (one.kind === 'blocker' ? 3 : 5) + at / 2, warn(one))),
    ...detail.map((one, at) => citedEntry(project, one, 8 + at)),
  ];
}

export function otherTaskEntries(checkpoints: Checkpoint[]): CitedEntry[] {
  // An automatic checkpoint with nothing left open is a finished chat, not a task.
  const live = checkpoints.filter((one) => ageOf(lastChanged(one)) < LIVE_MS && (one.next || !one.automatic));
  return live.slice(0, MOST_OTHER_TASKS).map((one, at) => ({
    heading: 'Other live tasks',
    rank: 7 + at,
    text: [one.task, one.branch && `on ${one.branch}`, one.to && `handed to ${one.to}`, one.next && `next: ${one.next}`]
      .filter(Boolean)
      .join(' · '),
    tail: () => citation(recordLine(one)),
  }));
}

/** The intent of `latest`, and of the other sessions that were handed off lately. */
export function handoffEntries(latest: Handoff | undefined, all: Handoff[]): CitedEntry[] {
  const entry = ({ session, intent, createdAt, branch }: Handoff): Pick<CitedEntry, 'text' | 'tail'> => ({
    text: `Intent: ${intent}`,
    tail: () =>
      `[handoff${branch ? ` on ${branch}` : ''}, ${describeAge(createdAt, Date.now())}; whole: resume --session ${session}]`,
  });
  const others = all.filter((one) => one.session !== latest?.session && ageOf(one.createdAt) < LIVE_MS);
  return [
    ...(latest ? [{ heading: 'Last handoff', rank: 0.5, share: 0.25, ...entry(latest) }] : []),
    ...others
      .slice(0, MOST_OTHER_TASKS / 2)
      .map((one, at) => ({ heading: 'Other live tasks', rank: 9 + at, ...entry(one) })),
  ];
}
