import type { Edit } from '../../session.js';

export type Change = Pick<Edit, 'path' | 'written' | 'replaced' | 'deleted'>;

/** One change for each `@@` hunk of a diff: its added and its removed lines. */
export function hunkChanges(path: string, diff: string): Change[] {
  const changes = diff
    .replace(/^--- .*\n\+\+\+ .*\n/, '')
    .split(/^@@.*$/m)
    .map((hunk) => {
      const lines = hunk.split(/\r?\n/);
      const marked = (sign: string): string[] => lines.filter((line) => line[0] === sign).map((line) => line.slice(1));
      return { added: marked('+'), removed: marked('-') };
    })
    .filter(({ added, removed }) => added.length + removed.length > 0)
    .map(({ added, removed }) => ({
      path,
      written: added.join('\n'),
      ...(removed.length ? { replaced: removed.join('\n') } : {}),
    }));
  return changes.length ? changes : [{ path }];
}

export function updateChanges(path: string, movedTo: string | null, diff: string): Change[] {
  return movedTo ? [{ path, deleted: true }, ...hunkChanges(movedTo, diff)] : hunkChanges(path, diff);
}

/** The changes of a `*** Begin Patch` text, which Codex, Copilot and Cursor all use. */
export function patchChanges(patch: string): Change[] {
  return patch.split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m).flatMap((section) => {
    const [heading, verb, name] = /^(Add|Update|Delete) File: (.+)/.exec(section) ?? [];
    if (!heading || !name) return [];
    const path = copy(name.trim());
    if (verb === 'Delete') return [{ path, deleted: true }];
    const movedTo = /^\*\*\* Move to: (.+)/m.exec(section)?.[1]?.trim() ?? null;
    return updateChanges(path, movedTo, section.slice(heading.length));
  });
}

/** A slice would keep the whole patch in memory. */
function copy(text: string): string {
  return [...text].join('');
}
