// One file's edits from every session, in order, and the edit behind each of its lines.
import * as z from 'zod';
import type { SessionSummary } from '../../core/history/summary.js';
import { isSameFile } from '../../core/records/line.js';
import { Anchors } from '../../core/why/anchors.js';
import { blame, type Claim } from '../../core/why/blame.js';
import type { FileEdit } from '../../core/why/change.js';
import { explainEdits, explainedEditSchema, type ExplainedEdit } from '../../core/why/edit.js';
import { isAbsolutePath } from '../../core/why/paths.js';
import { resembles, shinglesOf } from '../../core/why/sketch.js';
import { isProse } from '../../core/why/tokens.js';
import { unlessDamaged } from '../history/damage.js';
import { digest, type HasVault } from '../history/layout.js';
import { cachedForSession } from '../history/session-cache.js';
import { loadSession } from '../history/sessions.js';
import type { EditedFile } from './edited-files.js';
import type { ProjectEdits, Touch } from './project-edits.js';

/** Turns read before an edit, to find the request behind a run of "go on". */
const LEAD_UP = 24;
/** Lines that a vanished file's edits must have written for this file to be that one, unless it is very short. */
const SAME_FILE_LINES = 3;
const REMEMBERED_FILES = 12;
const cacheSchema = z.array(explainedEditSchema);

function readEdits(project: HasVault, summary: SessionSummary, { path, turns }: EditedFile): ExplainedEdit[] {
  return cachedForSession(project, summary, `why-${digest(path)}`, cacheSchema, () => {
    const runs: number[][] = [];
    for (const turn of turns) {
      const run = runs.at(-1);
      if (run && turn - (run[0] ?? 0) < 4 * LEAD_UP) run.push(turn);
      else runs.push([turn]);
    }
    return runs.flatMap((run) =>
      explainEdits(loadSession(project, summary.id, { from: (run[0] ?? 0) - LEAD_UP, to: run.at(-1) }), path, run),
    );
  });
}

function editsOf(edits: ProjectEdits, { summary, file, placed }: Touch): FileEdit[] {
  const { title, format, subagent, updatedAt } = summary;
  const explained = unlessDamaged(() => readEdits(edits.tree.project, summary, file)) ?? [];
  return explained.map((edit, position) => {
    const at = edit.timestamp ?? explained.slice(position).find(({ timestamp }) => timestamp)?.timestamp ?? updatedAt;
    return { ...edit, at, path: placed.path, certain: edit.certain && placed.certain, title, format, subagent };
  });
}

const inOrder = (a: FileEdit, b: FileEdit): number =>
  a.session === b.session
    ? a.turn - b.turn || a.step - b.step
    : Date.parse(a.at) - Date.parse(b.at) || (a.session < b.session ? -1 : 1);

interface Replayed {
  edits: FileEdit[];
  anchors: Anchors;
}

/** The editor asks about the same few files after every pause in typing. */
const remembered = new Map<string, Replayed>();

function replayed(edits: ProjectEdits, path: string, own: Touch[], former: Touch[]): Replayed {
  const identity = ({ summary, file, placed }: Touch): unknown => [summary.id, summary.revision, file.path, placed];
  const { project, renames } = edits.tree;
  const key = JSON.stringify([project.vault, path, renames.length, own.map(identity), former.map(identity)]);
  let found = remembered.get(key);
  if (!found) {
    const belongs = (edit: FileEdit): boolean => isAbsolutePath(edit.path) || edits.today(edit.path, edit.at) === path;
    const all = [
      ...own.flatMap((touch) => editsOf(edits, touch)).filter(belongs),
      ...former.flatMap((touch) => editsOf(edits, touch)),
    ];
    all.sort(inOrder);
    found = { edits: all, anchors: new Anchors(all, isProse(path)) };
  }
  remembered.delete(key);
  remembered.set(key, found);
  for (const old of [...remembered.keys()].slice(0, -REMEMBERED_FILES)) remembered.delete(old);
  return found;
}

/**
 * Edits of files that have vanished and whose text is in this one. Git misses a rename that came with a new format,
 * one that a squash swallowed, and any that was made without it.
 */
function underLostNames(edits: ProjectEdits, path: string, text: string, own: Touch[]): Touch[] {
  const ownFiles = new Set(own.map(({ file }) => file));
  let shingles: Set<number> | undefined;
  const alike = edits.touches((file) => !ownFiles.has(file) && resembles(file.sketch, (shingles ??= shinglesOf(text))));
  const lostName = ({ placed }: Touch): string => edits.today(placed.path, null);
  const lostNames = new Set(alike.map(lostName).filter((name) => !isAbsolutePath(name) && !edits.tree.exists(name)));
  const enough = Math.min(SAME_FILE_LINES, Math.ceil(text.trim().split(/\n\s*/).length / 3));
  return [...lostNames].flatMap((name) => {
    const touches = edits.namesakes(name).filter((touch) => lostName(touch) === name && !ownFiles.has(touch.file));
    const claims = blame(replayed(edits, path, [], touches).anchors, text);
    return claims.filter((claim) => claim?.certain).length >= enough ? touches : [];
  });
}

export interface FileHistory {
  /** Oldest first. */
  edits: FileEdit[];
  /** One for each line. None when there is no text to judge. */
  claims: (Claim | null)[];
}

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
  const found = replayed(edits, path, own, text ? underLostNames(edits, path, text, own) : []);
  return { edits: found.edits, claims: text === null ? [] : blame(found.anchors, text) };
}
