import { byRelevance, changesOf, type Change } from '../../core/why/change.js';
import { fileHistory, type FileHistory } from '../../store/why/file-history.js';
import { lastingRecords, recordsForFile, type FileRecord } from '../../store/why/file-records.js';
import { ProjectEdits } from '../../store/why/project-edits.js';
import type { Context } from '../operation.js';

/** All that the history and the records say of one file. */
export interface Story extends FileHistory {
  /** Newest first. */
  changes: Change[];
  records: FileRecord[];
}

export function openEdits(context: Context): Promise<ProjectEdits> {
  return ProjectEdits.open(context.project, {
    signal: context.signal,
    progress: (done, total) => context.progress({ message: 'Listing edited files', done, total }),
  });
}

export function storyOf(
  edits: ProjectEdits,
  path: string,
  text: string | null,
  lasting = lastingRecords(edits),
): Story {
  const history = fileHistory(edits, path, text);
  const changes = changesOf(history.edits, history.claims);
  return { ...history, changes, records: recordsForFile(edits, lasting, path, byRelevance(changes)) };
}
