import * as z from 'zod';
import { counted } from '../../core/text/display.js';
import { forgetSessions } from '../../store/history/forget.js';
import { isForgotten } from '../../store/history/forgotten.js';
import { damagedSessions } from '../../store/history/repair.js';
import { unlessDamaged } from '../../store/history/damage.js';
import { findSession, listSessions, requireSession } from '../../store/history/sessions.js';
import type { Project } from '../../store/project/project.js';
import { defineOperation, receipt } from '../operation.js';

export const forgetSession = defineOperation({
  summary:
    "Remove a session and all that was made from it, and never import it again. The agent host's own file is left alone.",
  input: z.object({ session: z.string().min(1).describe("A session's id, the start of it, or the host's own id.") }),
  readOnly: false,
  commandLine: { positionals: ['session'], examples: ['forget-session 3fa9c21b'] },
  async run({ session: reference }, { project }) {
    const { id, hostId, path } = target(project, reference);
    const others = listSessions(project).filter((other) => other.id !== id);
    const subagents = others.filter((other) => other.subagent && hostId && other.parentHostId === hostId);
    const inherited = listSessions(project).find((each) => each.id === id)?.inherited?.session;
    const forks = others.filter((other) => other.inherited?.session === id || other.id === inherited);
    await forgetSessions(project, [id, ...subagents.map((each) => each.id)]);
    return {
      receipt: receipt(
        `forgot session ${id}${subagents.length ? ` and ${counted(subagents.length, 'subagent')}` : ''}`,
      ),
      session: id,
      subagents: subagents.map((each) => each.id),
      /** Sessions that begin with the same turns, and so still hold them. */
      forks: forks.filter((fork) => !subagents.includes(fork)).map((fork) => fork.id),
      source: path,
    };
  },
  render: ({ receipt, forks, source }) =>
    [
      receipt,
      ...forks.map((id) => `Session ${id} begins with the same turns. To remove those too: baton forget-session ${id}`),
      ...(source ? [`The transcript it came from was left alone: ${source}`] : []),
    ].join('\n'),
});

/** A session that is half forgotten, or too damaged to list, can still be named by its full id. */
function target(project: Project, reference: string): { id: string; hostId: string | null; path: string | null } {
  const found = unlessDamaged(() => findSession(project, reference));
  if (found) return found;
  const isUnlisted = isForgotten(project, reference) || damagedSessions(project).includes(reference);
  return isUnlisted ? { id: reference, hostId: null, path: null } : requireSession(project, reference);
}
