// A session's draft and its confirmed rubrics. They lie in its folder, so that forgetting the session removes them.
import { join } from 'node:path';
import * as z from 'zod';
import { rubricSchema, type Rubric } from '../../core/rubric/rubric.js';
import { redactDeep } from '../../core/text/redact.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { unlessDamaged } from '../history/damage.js';
import type { HasVault } from '../history/layout.js';
import { cacheFolder } from '../history/session-cache.js';

const savedSchema = z.object({ rubric: rubricSchema });

const draftPath = (project: HasVault, session: string): string =>
  join(cacheFolder(project, session), 'rubric-draft.json');
const confirmedPath = (project: HasVault, session: string, compaction: number): string =>
  join(cacheFolder(project, session), `rubric-${compaction}.json`);

/** A damaged one is done without: the transcript gives another. */
const read = (path: string): Rubric | null => unlessDamaged(() => readJson(path, savedSchema))?.rubric ?? null;

function write(path: string, rubric: Rubric): void {
  // Reading refuses a newer Baton's file before it can be replaced.
  read(path);
  writeJson(path, { rubric: redactDeep(rubric) });
}

export const readDraft = (project: HasVault, session: string): Rubric | null => read(draftPath(project, session));

export const saveDraft = (project: HasVault, session: string, rubric: Rubric): void =>
  write(draftPath(project, session), rubric);

/** The last rubric that was confirmed for the compaction of that number, from 1. */
export const readConfirmed = (project: HasVault, session: string, compaction: number): Rubric | null =>
  read(confirmedPath(project, session, compaction));

export function saveConfirmed(project: HasVault, session: string, rubric: Rubric): void {
  write(confirmedPath(project, session, rubric.compactions + 1), rubric);
}
