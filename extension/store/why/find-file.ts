// From a path as someone typed it to the file that they mean.
import { relative } from 'node:path';
import { isSameFile } from '../../core/records/line.js';
import { baseName, inRoots, isAbsolutePath, normalisePath, percentDecoded } from '../../core/why/paths.js';
import type { ProjectEdits } from './project-edits.js';

/** The files that `typed` may mean: one, several if it is ambiguous, or the path itself if nothing is known of it. */
export function findFile(edits: ProjectEdits, typed: string, cwd: string, recorded: string[]): string[] {
  const spellings = [...new Set([typed, percentDecoded(typed)].map(normalisePath))];
  for (const spelling of spellings) {
    const found = filesCalled(edits, spelling, cwd, recorded);
    if (found.length) return found;
  }
  const path = spellings.at(-1) ?? typed;
  return [inRoots(edits.tree, path) ?? path];
}

function filesCalled(edits: ProjectEdits, spelling: string, cwd: string, recorded: string[]): string[] {
  const { tree } = edits;
  const absolute = isAbsolutePath(spelling);
  const exact = absolute
    ? [inRoots(tree, spelling) ?? []].flat()
    : [normalisePath(`${relative(tree.project.root, cwd) || '.'}/${spelling}`), spelling];
  const present = exact.find(tree.exists);
  if (present) return [present];

  const namesakes = edits.namesakes(spelling);
  // A full path that a transcript used needs no guessing, whatever machine it is from.
  const spelled = namesakes.filter(({ file }) => absolute && normalisePath(file.path) === spelling);
  const edited = (spelled.length ? spelled : namesakes).map(({ placed }) => placed.path);
  const today = (paths: string[]): string[] => [...new Set(paths.map((path) => edits.today(path, null)))].sort();
  if (spelled.length) return today(edited);
  if (absolute && exact.length) return today(exact);

  const name = baseName(spelling);
  const known = [...edited, ...recorded.filter((path) => path.includes('/') || tree.exists(path)), ...tree.tracked()];
  const fitting = known.filter((path) => baseName(path) === name && isSameFile(path, spelling));
  const longer = fitting.filter((path) => path.length >= spelling.length);
  if (longer.length) return today(longer);
  // It starts with folders that are not the project's: another checkout's. The most of it that fits is the file.
  const [most] = fitting.sort((a, b) => b.length - a.length);
  const rest = most && spelling.slice(0, -most.length - 1);
  return most && rest && (absolute || !tree.isFolder(rest.split('/')[0] ?? '')) ? today([most]) : [];
}
