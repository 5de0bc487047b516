import { existsSync } from 'node:fs';
import { withLock } from '../disk/lock.js';
import { finishWriting } from '../disk/write-together.js';
import type { Project } from '../project/project.js';
import { handoffLock, journalPath } from './ledger.js';

/** Completes a handoff whose process was killed among its renames. */
export async function finishInterruptedHandoff(project: Project): Promise<void> {
  if (existsSync(journalPath(project))) await withLock(handoffLock(project), () => finishWriting(journalPath(project)));
}
