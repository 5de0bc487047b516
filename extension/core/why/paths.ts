// Paths as people and transcripts spell them, brought to one form and placed in the project.

export const isAbsolutePath = (path: string): boolean => /^(?:[a-z]:)?\//i.test(path);
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With `/`, a lower-case drive letter, no `file:` and no `.` or inner `..`. */
export function normalisePath(path: string): string {
  const slashed = path
    .replaceAll('\\', '/')
    .replace(/^(?:file|vscode-remote):\/\/[^/]*/i, '')
    .replace(/^\/?([a-z]):(?=\/)/i, (_, drive: string) => `${drive.toLowerCase()}:`);
  const parts: string[] = [];
  for (const part of slashed.split('/')) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return (slashed.startsWith('/') ? '/' : '') + parts.join('/');
}

export function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** `path` as seen from `folder`, or null when it lies elsewhere. Windows paths ignore case. */
export function below(folder: string, path: string): string | null {
  const start = path.slice(0, folder.length + 1);
  const same = /^[a-z]:/.test(folder) ? start.toLowerCase() === `${folder.toLowerCase()}/` : start === `${folder}/`;
  return same ? path.slice(folder.length + 1) : null;
}

export interface Checkout {
  /** The project's root in each worktree, normalised. */
  roots: string[];
  /** Whether the project has this file, or had it before a rename. */
  has(path: string): boolean;
}

export interface Placed {
  /** Relative to the project. Absolute when it is from another machine and nothing tells where its checkout was. */
  path: string;
  /** False when only the file's name ties it to this project. */
  certain: boolean;
}

export function inRoots({ roots }: Pick<Checkout, 'roots'>, path: string): string | null {
  // A worktree may lie inside the main checkout, so the nearest root counts.
  return roots.flatMap((root) => below(root, path) ?? []).sort((a, b) => a.length - b.length)[0] ?? null;
}

/** The folder that held the project where a session ran: the one under which most of its files are files of ours. */
function foreignRoot(paths: string[], cwd: string | null, checkout: Checkout): Placed | null {
  const votes = new Map<string, number>(cwd ? [[cwd, 0]] : []);
  for (const path of paths) {
    for (const { index } of path.matchAll(/(?<=.)\//g)) {
      const folder = path.slice(0, index);
      votes.set(folder, (votes.get(folder) ?? 0) + Number(checkout.has(path.slice(index + 1))));
    }
  }
  const isNamesake = (folder: string): boolean => checkout.roots.some((root) => baseName(root) === baseName(folder));
  const isPlausible = ([folder, count]: [string, number]): boolean => {
    if (folder === cwd || (!cwd && isNamesake(folder))) return true;
    if (!cwd || below(folder, cwd) !== null) return count > 0;
    return below(cwd, folder) !== null && count > (isNamesake(folder) ? 0 : 1);
  };
  const rank = ([folder]: [string, number]): number => (folder === cwd ? 1 : 0);
  const [best] = [...votes]
    .filter(isPlausible)
    .sort((a, b) => b[1] - a[1] || (a[1] ? 0 : rank(b) - rank(a)) || a[0].length - b[0].length);
  if (!best) return null;
  const [path, count] = best;
  const deep = paths.some((each) => below(path, each)?.includes('/'));
  return { path, certain: cwd !== null || count > 1 || deep || isNamesake(path) };
}

/** Places the paths that one session edited. Null for a file outside the project. */
export function placer(
  spelled: string[],
  sessionFolder: string | null,
  checkout: Checkout,
): (path: string) => Placed | null {
  const cwd = sessionFolder ? normalisePath(sessionFolder) : null;
  const full = (path: string): string => {
    const normal = normalisePath(path);
    return cwd && !isAbsolutePath(normal) ? normalisePath(`${cwd}/${normal}`) : normal;
  };
  // A session that knew this very checkout means another project by any path outside it.
  const ranHere = [...(cwd ? [`${cwd}/.`] : []), ...spelled.map(full)].some((path) => inRoots(checkout, path) !== null);
  let root: Placed | null | undefined;
  return (given) => {
    const path = full(given);
    const own = isAbsolutePath(path) ? inRoots(checkout, path) : path;
    if (own !== null) return own.startsWith('../') ? null : { path: own, certain: true };
    if (ranHere) return null;
    if (root === undefined) root = foreignRoot(spelled.map(full).filter(isAbsolutePath), cwd, checkout);
    if (!root) return { path, certain: true };
    const inside = below(root.path, path);
    return inside === null ? null : { path: inside, certain: root.certain };
  };
}

/** Splits `src/a.ts:12`, `src/a.ts:12:5` and `src/a.ts#L12`. */
export function splitLine(target: string): { file: string; line: number | undefined } {
  const [, file = target, line] = /^(.+?)(?::|#L)(\d+)(?::\d+|-L?\d+)?:?$/s.exec(target) ?? [];
  return { file, line: line === undefined ? undefined : Number(line) };
}
