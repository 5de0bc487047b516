// Which transcripts a handoff could start from.
import { basename } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { discoverTranscripts, type FoundTranscript } from '../../hosts/discover.js';
import { tailOf } from '../../hosts/discovery/peek.js';
import { defaultExportFolders, findExports } from '../../hosts/exports.js';
import { listSessions } from '../../store/history/sessions.js';
import type { Project } from '../../store/project/project.js';
import type { Context } from '../operation.js';

export interface Candidate {
  /** Null for a stored session whose file is gone. */
  path: string | null;
  /** Null until the file has been imported. */
  session: string | null;
  label: string;
  host: string;
  modifiedMs: number;
  /** False for an export that does not point into this project. */
  belongs: boolean;
  /** An agent is writing it now. */
  active: boolean;
}

const ACTIVE_MS = 2 * 60_000;
const MOST_CANDIDATES = 50;

/** A file that was only copied a moment ago is not at work, so its last entry must be recent too. */
function isActive({ path, modifiedMs }: FoundTranscript): boolean {
  if (Date.now() - modifiedMs > ACTIVE_MS) return false;
  const last = tailOf(path, 2 ** 16)
    .match(/\d{4}-\d\d-\d\dT[\d:.]+Z/g)
    ?.at(-1);
  return last !== undefined && Date.now() - Date.parse(last) < ACTIVE_MS;
}

/** Newest first. With `discover`, the hosts' own stores are read too. */
export function listCandidates(
  project: Project,
  discover: boolean,
  exportFolders = defaultExportFolders(project),
): Candidate[] {
  const logs = (discover ? discoverTranscripts(project) : []).filter(({ bytes, subagent }) => bytes && !subagent);
  const found = [
    ...findExports(project, exportFolders).map((each) => ({ ...each, active: false })),
    ...logs.map((each) => ({ ...each, belongs: true, active: isActive(each) })),
  ];
  const stored = listSessions(project);
  const storedAt = new Map(stored.toReversed().map((summary) => [summary.path, summary]));
  const files = new Map(found.map((each) => [each.path, each]));
  const fromFiles = [...files.values()].flatMap(({ path, host, modifiedMs, belongs, active }) => {
    const known = storedAt.get(path);
    if (known?.subagent) return [];
    const label = known?.title ?? basename(path);
    return { path, session: known?.id ?? null, label, host, modifiedMs, belongs: belongs || Boolean(known), active };
  });
  const fromHistory = stored
    .filter(({ path, subagent }) => !subagent && !files.has(path ?? ''))
    .map(({ id, title, updatedAt }) => ({
      path: null,
      session: id,
      label: title,
      host: 'History',
      modifiedMs: Date.parse(updatedAt),
      belongs: true,
      active: false,
    }));
  return [...fromFiles, ...fromHistory].sort((a, b) => b.modifiedMs - a.modifiedMs).slice(0, MOST_CANDIDATES);
}

/** This project's transcripts, newest first. Refused when there is none. */
export function ownCandidates({ project }: Context): [Candidate, ...Candidate[]] {
  const all = listCandidates(project, true);
  const [newest, ...older] = all.filter(({ belongs }) => belongs);
  if (newest) return [newest, ...older];
  const offer = all[0]?.path ? ` The newest export, ${all[0].path}, does not point into this project.` : '';
  throw new Refusal(
    'no_transcript',
    `No transcript of this project was found in the agents' logs, in Downloads or in the project's folder.${offer} Export the chat, or name a file with --from.`,
  );
}

export function newestTranscript(context: Context): Pick<Candidate, 'path' | 'session'> {
  return ownCandidates(context)[0];
}
