// Git misses a rename that came with a new format, one that a squash swallowed, and any that was made without it.
// Such a file is recognised by its text: edits wrote it, into a file that has vanished.
import { blame } from '../../core/why/blame.js';
import { likeness, shinglesOf } from '../../core/why/sketch.js';
import { digest } from '../history/layout.js';
import { replayed } from './file-edits.js';
import { identityOf, type ProjectEdits, type Touch } from './project-edits.js';
import { Recent } from './recent.js';

/** Later edits may have removed much of what a session wrote. */
const LEAST_LIKENESS = 1 / 3;
/** Boilerplate makes many files alike. Only the likest are looked for on disk, and fewer still are replayed. */
const MOST_PLACED = 40;
const MOST_TRIED = 6;
/** Lines that a vanished file's edits must explain, unless this file is very short. */
const LEAST_LINES = 3;

const shingles = new Recent<Set<number>>();
const confirmed = new Recent<Touch[]>();

/** `candidates` are the touches of one vanished file each. */
function confirm(edits: ProjectEdits, path: string, text: string, own: Touch[], candidates: Touch[][]): Touch[] {
  const linesBy = (ofOwn: Touch[], former: Touch[]): number[] =>
    blame(replayed(edits, path, ofOwn, former).anchors, text).flatMap((claim, line) => (claim?.certain ? line : []));
  // A vanished copy explains nothing that the original does not.
  const explained = new Set(linesBy(own, []));
  const enough = Math.min(LEAST_LINES, Math.ceil(text.trim().split(/\n\s*/).length / 3));
  return candidates
    .map((touches) => ({ touches, lines: linesBy([], touches) }))
    .sort((a, b) => b.lines.length - a.lines.length)
    .flatMap(({ touches, lines }) => {
      if (lines.filter((line) => !explained.has(line)).length < enough) return [];
      for (const line of lines) explained.add(line);
      return touches;
    });
}

/** The touches of the vanished files that `path` seems to have been. `own` are those that it has already. */
export function underLostNames(edits: ProjectEdits, path: string, text: string, own: Touch[]): Touch[] {
  const ownFiles = new Set(own.map(({ file }) => file));
  const content = digest(text);
  const here = shingles.get([content], () => shinglesOf(text));
  const alike = edits.files
    .map((file) => ({ file, share: ownFiles.has(file) ? 0 : likeness(file.sketch, here) }))
    .filter(({ share }) => share >= LEAST_LIKENESS)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_PLACED)
    .map(({ file }) => file);
  const nameOf = ({ placed }: Touch): string => edits.today(placed.path, null);
  const touches = edits
    .touches((file) => alike.includes(file))
    .sort((a, b) => alike.indexOf(a.file) - alike.indexOf(b.file));
  const names = [...new Set(touches.map(nameOf))].filter((name) => !edits.tree.exists(name)).slice(0, MOST_TRIED);
  if (!names.length) return [];
  const candidates = names.map((name) =>
    edits.namesakes(name).filter((touch) => nameOf(touch) === name && !ownFiles.has(touch.file)),
  );
  const inputs = [edits.tree.project.vault, path, content, [own, ...candidates].map((each) => each.map(identityOf))];
  return confirmed.get(inputs, () => confirm(edits, path, text, own, candidates));
}
