import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { renderRecorder } from '../../core/handoff/recorder.js';
import { composeHandoffFile, type WakeOrder } from '../../core/handoff/wake-order.js';
import { joinWakeUp, type WakeUp } from '../../core/handoff/wake-up.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { withLock } from '../disk/lock.js';
import { finishWriting, writeTogether, type FileToWrite } from '../disk/write-together.js';
import { OWNER_ONLY, versionedJson } from '../disk/write.js';
import { rawTranscript } from '../history/raw.js';
import { hideFromGit, showToGit } from '../project/privacy.js';
import { pathInside, type Project } from '../project/project.js';
import { currentBranch } from '../project/repository.js';
import {
  handoffLock,
  inHandoffs,
  journalPath,
  ledgerPath,
  readLedger,
  type Handoff,
  type Ledger,
  type RawCopy,
} from './ledger.js';
import {
  digest,
  digesting,
  FILE_NAMES,
  hasOwnMark,
  inContinuity,
  isRawCopy,
  ownCopyPath,
  place,
  ruleFilesOf,
} from './places.js';

export interface SavedHandoff extends WakeOrder {
  handoff: string;
  archive: string;
}

interface Raw {
  extension: string;
  pieces: () => Iterable<Uint8Array>;
}

const JSON_FORMAT = /-log$|^(chatgpt|claude-ai)-export$/;

function rawCopiesOf(project: Project, session: StoredSession): { archive: Raw; recorder: Raw } {
  const rendered: Raw = {
    extension: '.md',
    *pieces() {
      for (const text of renderRecorder(session)) yield Buffer.from(text);
    },
  };
  const raw = rawTranscript(project, session.id);
  if (!raw) return { archive: rendered, recorder: rendered };
  const isJson = JSON_FORMAT.test(session.format);
  const extension = /(\.jsonl?)?\.(jsonl?|md|txt|zst|zip)$/i.exec(raw.name)?.[0] ?? (isJson ? '.jsonl' : '.md');
  const archive = { extension, pieces: () => raw.pieces() };
  return { archive, recorder: isJson || /\.(zst|zip)$/i.test(extension) ? rendered : archive };
}

/** A session's earlier copy is reused when the transcript is the same or has only grown. */
function archivePath(project: Project, archive: Raw, earlier: RawCopy[]): string {
  const reusable = earlier.find((copy) => {
    const file = pathInside(project, copy.path);
    return isRawCopy(file, [copy]) && digest(archive.pieces(), copy.bytes).sha256 === copy.sha256;
  });
  if (reusable) return reusable.path;
  for (let time = Date.now(); ; time += 1000) {
    const stamp = new Date(time).toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '');
    const { path, foreign } = place(
      project,
      [posix.join(project.layout.archive, `session_${stamp}${archive.extension}`)],
      () => false,
    );
    if (!foreign.length) return path;
  }
}

function ledgerEntry(project: Project, { id, title }: StoredSession, intent: string): Handoff {
  const branch = currentBranch(project.repository);
  const file = `${id}-${createHash('sha256').update(`${branch}\n${intent}`).digest('hex').slice(0, 8)}.md`;
  return { session: id, branch, intent, title, createdAt: new Date().toISOString(), file };
}

function revise({ handoffs, rawCopies }: Ledger, entry: Handoff, copies: RawCopy[]): Ledger {
  return {
    handoffs: [entry, ...handoffs.filter(({ file }) => file !== entry.file)],
    // Earlier recorders stay listed: another worktree may still hold one.
    rawCopies: [
      ...copies,
      ...rawCopies.filter((old) => !copies.some((copy) => copy.path === old.path && copy.sha256 === old.sha256)),
    ],
  };
}

/** Writes all of a handoff's files, or none. */
export function saveHandoff(
  project: Project,
  session: StoredSession,
  intent: string,
  wakeUp: WakeUp,
): Promise<SavedHandoff> {
  return withLock(handoffLock(project), async () => {
    finishWriting(journalPath(project));
    const ledger = readLedger(project);
    const { archive, recorder } = rawCopiesOf(project, session);
    const foreign: string[] = [];
    const placed = (wanted: string[], isOurs = hasOwnMark): string => {
      const placement = place(project, wanted, isOurs);
      foreign.push(...placement.foreign);
      return placement.path;
    };
    const earlierArchives = ledger.rawCopies.filter((copy) => copy.kind === 'archive' && copy.session === session.id);
    const saved: SavedHandoff = {
      session: session.id,
      ruleFiles: ruleFilesOf(project),
      handoff: placed([project.layout.handoff, inContinuity(project, 'HANDOFF.md')]),
      gameplan: placed([inContinuity(project, FILE_NAMES.gameplan)]),
      briefing: placed([inContinuity(project, FILE_NAMES.briefing)]),
      pulse: placed([inContinuity(project, FILE_NAMES.pulse)]),
      ownCopy: placed([ownCopyPath(project, session.id)]),
      recorder: placed([inContinuity(project, FILE_NAMES.recorder)], (file) => isRawCopy(file, ledger.rawCopies)),
      archive: archivePath(project, archive, earlierArchives),
    };

    const entry = ledgerEntry(project, session, intent);
    const copies: RawCopy[] = [];
    const rawFile = (kind: RawCopy['kind'], raw: Raw): FileToWrite => ({
      path: pathInside(project, saved[kind]),
      content: digesting(raw.pieces(), (sum) => copies.push({ kind, session: session.id, path: saved[kind], ...sum })),
      mode: OWNER_ONLY,
    });
    const texts: [string, string][] = [
      [saved.ownCopy, joinWakeUp(wakeUp)],
      [saved.gameplan, wakeUp.gameplan],
      [saved.briefing, wakeUp.briefing],
      [saved.pulse, wakeUp.pulse],
      [saved.handoff, composeHandoffFile(saved)],
    ];
    if (foreign.length) await showToGit(project, foreign);
    await hideFromGit(project, [saved.archive, saved.recorder], 'raw');
    await hideFromGit(
      project,
      texts.map(([path]) => path),
      'private',
    );
    writeTogether(
      [
        { path: inHandoffs(project, entry.file), content: joinWakeUp(wakeUp), mode: OWNER_ONLY },
        rawFile('archive', archive),
        rawFile('recorder', recorder),
        // After the raw copies, which are hashed as they are written.
        { path: ledgerPath(project), content: () => versionedJson(revise(ledger, entry, copies)), mode: OWNER_ONLY },
        ...texts.map(([path, content]) => ({ path: pathInside(project, path), content })),
      ],
      journalPath(project),
    );
    return saved;
  });
}
