import { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SessionSummary } from '../../core/history/summary.js';
import { OWNER_ONLY } from '../disk/write.js';
import { adopt, isAdopted, type Project } from '../project/project.js';
import { readTranscriptFile, readTranscriptText } from '../transcripts/read.js';
import { sniffTranscriptFile } from '../transcripts/sniff.js';
import { Derivation } from './derive.js';
import { refreshLatest } from './latest.js';
import { pastedFolder, withHistoryLock } from './layout.js';
import { storeFile, unchangedFile, type StoredFile, type StoreOptions } from './store-file.js';

export interface IngestOptions extends StoreOptions {
  /** False leaves indexing and mining to the next reader. A `Derivation` shares their cost among many files. */
  derive?: boolean | Derivation;
}

export interface IngestedSession extends SessionSummary {
  isNew: boolean;
  changed: boolean;
  addedTurns: number;
}

export interface Ingested {
  /** In the file's order. */
  sessions: IngestedSession[];
  /** Chats passed over because they were forgotten. */
  forgotten: number;
  problems: string[];
}

/** Adds what is new in a transcript file to the project's history. An unchanged file is not opened. */
export async function ingestFile(project: Project, given: string, options: IngestOptions = {}): Promise<Ingested> {
  const isFile = statSync(given, { throwIfNoEntry: false })?.isFile();
  // The reader words the refusal, and a file that is refused must not adopt the project.
  if (!isFile || (!isAdopted(project) && !sniffTranscriptFile(given))) await readTranscriptFile(given, options);
  const path = realpathSync(given);
  const unchanged = (): StoredFile | null => (options.choose ? null : unchangedFile(project, path));
  const known = unchanged();
  if (known) return report(known);
  const file = { path, name: basename(given), kind: 'saved' as const };
  return ingest(project, options, () => unchanged() ?? storeFile(project, file, options));
}

/** The same for a transcript from the clipboard. `name` stands where a file's name would. */
export async function ingestText(
  project: Project,
  text: string,
  name: string,
  options: IngestOptions = {},
): Promise<Ingested> {
  await readTranscriptText(text);
  return ingest(project, options, async () => {
    mkdirSync(pastedFolder(project), { recursive: true });
    const path = join(pastedFolder(project), 'pasted');
    try {
      writeFileSync(path, text, { mode: OWNER_ONLY });
      return await storeFile(project, { path, name, kind: 'pasted' }, options);
    } finally {
      rmSync(pastedFolder(project), { recursive: true, force: true });
    }
  });
}

async function ingest(
  project: Project,
  { derive = true, signal }: IngestOptions,
  store: () => StoredFile | Promise<StoredFile>,
): Promise<Ingested> {
  adopt(project);
  const derivation = derive === true ? new Derivation(project) : derive || null;
  derivation?.begin();
  const stored = await withHistoryLock(project, store);
  if (!(derive instanceof Derivation)) await refreshLatest(project);
  await derivation?.add(stored.taken, signal);
  if (derive === true) await derivation?.finish();
  return report(stored);
}

function report({ taken, forgotten, problems }: StoredFile): Ingested {
  const sessions = new Map<string, IngestedSession>();
  for (const { manifest, before, fromTurn } of taken) {
    const { summary } = manifest;
    // A file can hold one chat twice.
    const earlier = sessions.get(summary.id);
    const added = Math.max(0, summary.turns - (before?.turns ?? summary.inherited?.turns ?? 0));
    sessions.set(summary.id, {
      ...summary,
      isNew: earlier?.isNew ?? !before,
      changed: Boolean(earlier?.changed) || fromTurn !== null,
      addedTurns: (earlier?.addedTurns ?? 0) + added,
    });
  }
  return { sessions: [...sessions.values()], forgotten, problems };
}
