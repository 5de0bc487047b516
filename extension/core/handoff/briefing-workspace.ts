// The part of a briefing that comes from the checkout and the agent's actions rather than from anyone's words.
import type { GitState } from '../git-state.js';
import { fitsBudget } from '../text/tokens.js';
import type { Session } from '../transcript/session.js';

/** As many of `entries` as fit, and a count of the others. */
function listLine(label: string, entries: string[], budget: number): string[] {
  for (let shown = Math.min(entries.length, 40); shown > 0; shown--) {
    const more = shown < entries.length ? ` and ${entries.length - shown} more` : '';
    const line = `- ${label}: ${entries.slice(0, shown).join(', ')}${more}`;
    if (fitsBudget(line, budget)) return [line];
  }
  return [];
}

function shortPath(path: string, cwd: string | null): string {
  if (cwd && path.startsWith(cwd)) return path.slice(cwd.length + 1).replaceAll('\\', '/');
  const parts = path.split(/[/\\]/);
  return /^(?:[/\\]|\w:)/.test(path) ? parts.slice(-2).join('/') : parts.join('/');
}

/** The last edited first. */
function editedFiles({ turns, cwd }: Session, certain: boolean): string[] {
  const edits = turns.flatMap((turn) => turn.edits).filter((edit) => edit.certain === certain);
  return [...new Set(edits.reverse().map(({ path }) => shortPath(path, cwd)))];
}

/** Each line keeps within `lineBudget`. */
export function workspaceLines(session: Session, git: GitState | null, lineBudget: number): string[] {
  const head = git?.commit ? [`${git.branch ?? 'detached'} at ${git.log[0] ?? git.commit}`] : [];
  const edited = editedFiles(session, true);
  return [
    ...listLine('Git', head.length || !git?.branch ? head : [`${git.branch}, no commits`], lineBudget),
    ...listLine(
      'The session’s branch',
      session.branch && session.branch !== git?.branch ? [session.branch] : [],
      lineBudget,
    ),
    ...listLine('Uncommitted', git?.status.map((line) => line.trim()) ?? [], lineBudget),
    ...listLine(
      edited.length ? 'Edited' : 'Probably edited',
      edited.length ? edited : editedFiles(session, false),
      lineBudget,
    ),
  ];
}
