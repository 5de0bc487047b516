import { isSameFile } from '../../core/records/line.js';
import { blame, type Claim } from '../../core/why/blame.js';
import type { FileEdit } from '../../core/why/change.js';
import { isAbsolutePath } from '../../core/why/paths.js';
import { replayed } from './file-edits.js';
import { underLostNames } from './lost-names.js';
import type { ProjectEdits } from './project-edits.js';

export interface FileHistory {
  /** Oldest first. */
  edits: FileEdit[];
  /** One for each line. None when there is no text to judge. */
  claims: (Claim | null)[];
}

/** A file's edits under all of its names, and the edit behind each line of `text`. */
export function fileHistory(edits: ProjectEdits, path: string, text: string | null): FileHistory {
  const own = edits
    .namesakes(path)
    .filter(({ placed, summary }) =>
      isAbsolutePath(placed.path)
        ? isSameFile(placed.path, path)
        : [summary.startedAt ?? summary.updatedAt, summary.updatedAt].some(
            (time) => edits.today(placed.path, time) === path,
          ),
    );
  // The saved text tells which file this is, so that typing does not start the search anew.
  const saved = edits.tree.read(path) ?? text;
  const found = replayed(edits, path, own, saved?.trim() ? underLostNames(edits, path, saved, own) : []);
  return { edits: found.edits, claims: text === null ? [] : blame(found.anchors, text) };
}
