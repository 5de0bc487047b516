// One file's edits from every session, in order.
import * as z from 'zod';
import type { SessionSummary } from '../../core/history/summary.js';
import { Anchors } from '../../core/why/anchors.js';
import type { FileEdit } from '../../core/why/change.js';
import { explainEdits, explainedEditSchema, type ExplainedEdit } from '../../core/why/edit.js';
import { isAbsolutePath } from '../../core/why/paths.js';
import { isProse } from '../../core/why/tokens.js';
import { unlessDamaged } from '../history/damage.js';
import { digest, type HasVault } from '../history/layout.js';
import { cachedForSession } from '../history/session-cache.js';
import { loadSession } from '../history/sessions.js';
import type { EditedFile } from './edited-files.js';
import { identityOf, type ProjectEdits, type Touch } from './project-edits.js';
import { Recent } from './recent.js';

/** Turns read before an edit, to find the request behind a run of "go on". */
const LEAD_UP = 24;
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

const remembered = new Recent<Replayed>();

/** `own` reached `path` by name or by git's renames; `former` were recognised by their text. */
export function replayed(edits: ProjectEdits, path: string, own: Touch[], former: Touch[]): Replayed {
  const { project, renames } = edits.tree;
  return remembered.get([project.vault, path, renames.length, own.map(identityOf), former.map(identityOf)], () => {
    const belongs = (edit: FileEdit): boolean => isAbsolutePath(edit.path) || edits.today(edit.path, edit.at) === path;
    const editsIn = (touches: Touch[]): FileEdit[] => touches.flatMap((touch) => editsOf(edits, touch));
    const all = [...editsIn(own).filter(belongs), ...editsIn(former)].sort(inOrder);
    return { edits: all, anchors: new Anchors(all, isProse(path)) };
  });
}
