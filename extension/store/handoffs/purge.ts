import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withLock } from '../disk/lock.js';
import { listFolder, readText } from '../disk/read.js';
import { finishWriting } from '../disk/write-together.js';
import { writeAtomic, writeJson } from '../disk/write.js';
import { pathInside, type Project } from '../project/project.js';
import { projectRoots } from '../project/vault-location.js';
import { handoffLock, inHandoffs, journalPath, ledgerPath, readLedger, type RawCopy } from './ledger.js';
import { hasOwnMark, inContinuity, isRawCopy } from './places.js';

/** Removes a session's handoffs and raw copies, and the lines that later briefings quote from it, in every worktree. */
export function purgeHandoffs(project: Project, session: string): Promise<void> {
  return withLock(handoffLock(project), () => {
    finishWriting(journalPath(project));
    if (!existsSync(ledgerPath(project))) return;
    const { handoffs, rawCopies } = readLedger(project);
    // A file of several chats is one copy for all of them.
    const hashes = new Set(rawCopies.filter((copy) => copy.session === session).map(({ sha256 }) => sha256));
    const copies = rawCopies.filter(({ sha256 }) => hashes.has(sha256));
    for (const root of projectRoots(project).filter(existsSync)) purgeWorktree({ ...project, root }, session, copies);
    for (const handoff of handoffs) {
      const file = inHandoffs(project, handoff.file);
      if (handoff.session === session) rmSync(file, { force: true });
      else dropQuotations(file, session);
    }
    writeJson(ledgerPath(project), {
      handoffs: handoffs.filter((handoff) => handoff.session !== session),
      rawCopies: rawCopies.filter((copy) => !copies.includes(copy)),
    });
  });
}

function purgeWorktree(project: Project, session: string, copies: RawCopy[]): void {
  for (const copy of copies) {
    const file = pathInside(project, copy.path);
    if (isRawCopy(file, [copy])) rmSync(file);
  }
  const markedIn = (folder: string): string[] =>
    listFolder(pathInside(project, folder))
      .map((name) => join(project.root, folder, name))
      .filter(hasOwnMark);
  const isOwn = (file: string): boolean => readText(file)?.includes(`from session ${session}`) ?? false;
  // The files with fixed names are one handoff: the one that their gameplan names.
  const latest = [...markedIn(project.layout.continuity), join(project.root, project.layout.handoff)].filter(
    hasOwnMark,
  );
  const latestIsOwn = latest.some((file) => file.includes('GAMEPLAN') && isOwn(file));
  // The gameplan goes last, so that a run that is killed here can be repeated.
  for (const file of latest.sort((a, b) => Number(a.includes('GAMEPLAN')) - Number(b.includes('GAMEPLAN')))) {
    if (latestIsOwn) rmSync(file);
    else dropQuotations(file, session);
  }
  for (const file of markedIn(inContinuity(project, 'handoffs'))) {
    if (basename(file).startsWith(session)) rmSync(file);
    else dropQuotations(file, session);
  }
}

/** A briefing cites another session's id on each line that it carries from it. */
function dropQuotations(file: string, session: string): void {
  const lines = readText(file)?.split('\n') ?? [];
  const kept = lines.filter((line) => !line.includes(session));
  if (kept.length < lines.length) writeAtomic(file, kept.join('\n'), statSync(file).mode);
}
