export interface Rename {
  from: string;
  to: string;
  /** Milliseconds. Infinity for one that is only staged. */
  at: number;
}

/** Reads `--name-status -z` output, in which a commit's time in seconds may stand before its files. Oldest first. */
export function parseRenames(output: string): Rename[] {
  const renames: Rename[] = [];
  const fields = output.split('\0');
  let at = Infinity;
  for (let next = 0; next < fields.length;) {
    const field = fields[next++]?.trim() ?? '';
    if (/^\d+$/.test(field)) at = (Number(field) + 1) * 1000;
    else if (/^R\d+$/.test(field)) renames.push({ from: fields[next++] ?? '', to: fields[next++] ?? '', at });
  }
  return renames.reverse();
}

/** Today's name of the file that was `path` at `time`. A new file that took an old name keeps its own edits. */
export function currentName(path: string, time: number, renames: Rename[], exists: (path: string) => boolean): string {
  let name = path;
  for (const { from, to, at } of renames) if (from === name && (time <= at || !exists(from))) name = to;
  return name;
}

/** `path` and every name that may have led to it. */
export function possibleNames(path: string, renames: Rename[]): Set<string> {
  const names = new Set([path]);
  for (const { from, to } of [...renames].reverse()) if (names.has(to)) names.add(from);
  return names;
}
