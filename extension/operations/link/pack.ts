import { composeBriefing } from '../../core/handoff/briefing.js';
import { outgoing } from '../../core/link/input.js';
import { packState } from '../../core/link/pack.js';
import { stateSchema, type LinkState } from '../../core/link/state.js';
import { minedLine, type Line } from '../../core/records/line.js';
import { entryLines } from '../../core/records/lines.js';
import { ofKind } from '../../core/records/record.js';
import { latestCheckpoints, openLines } from '../../core/records/standing.js';
import { Refusal } from '../../core/refusal.js';
import { listHandoffs } from '../../store/handoffs/ledger.js';
import { listSessions, loadSession, requireSession } from '../../store/history/sessions.js';
import { minedItems } from '../../store/mining/items.js';
import { mineSession } from '../../store/mining/refresh.js';
import type { Project } from '../../store/project/project.js';
import { currentBranch } from '../../store/project/repository.js';
import { projectRoots } from '../../store/project/vault-location.js';
import { listRecords } from '../../store/records/list.js';
import { statedLines } from '../../store/records/stated.js';

const BRIEFING_TOKENS = 4000;

/** The mined lines that the session's briefing holds, and the files that it certainly edited. */
async function briefingOf(project: Project, id: string): Promise<{ mined: Line[]; edited: string[] }> {
  await mineSession(project, id);
  const items = minedItems(project, { session: id });
  const session = loadSession(project, id);
  const { included } = composeBriefing({ session, items, budget: BRIEFING_TOKENS });
  const edits = session.turns.flatMap(({ edits }) => edits).filter(({ certain }) => certain);
  return {
    mined: items.filter((item) => included.includes(item.id)).map(minedLine),
    edited: [...new Set(edits.reverse().map(({ path }) => path))],
  };
}

/** The current checkpoint and briefing, redacted, with what the caller gave. */
export async function packProject(
  project: Project,
  session: string | undefined,
  given: Partial<LinkState>,
): Promise<LinkState> {
  const { records } = listRecords(project);
  const checkpoints = latestCheckpoints(records, currentBranch(project.repository));
  const named = session === undefined ? undefined : requireSession(project, session);
  const summary = named ?? listSessions(project).find(({ subagent }) => !subagent);
  const checkpoint = checkpoints.find((each) => !named || each.session === named.id);
  // An automatic checkpoint's entries are mined items, which the briefing holds under the user's verdicts.
  const own =
    checkpoint && !checkpoint.automatic
      ? [...openLines(checkpoint), ...entryLines(checkpoint, 'notes'), ...entryLines(checkpoint, 'commands')]
      : [];
  const { mined, edited } = summary ? await briefingOf(project, summary.id) : { mined: [], edited: [] };
  const handoff = listHandoffs(project).find((each) => each.session === summary?.id);
  const outdated = handoff && checkpoint && !checkpoint.automatic && checkpoint.created > handoff.createdAt;
  const intent = outdated ? undefined : handoff?.intent;
  const constraints = ofKind(records, 'memory').filter(({ category }) => category === 'constraint');
  const state = packState(
    {
      checkpoint: checkpoint?.automatic && intent ? undefined : checkpoint,
      intent,
      title: summary?.title,
      lines: [...own, ...statedLines(project), ...mined],
      edited,
      roots: [...projectRoots(project), ...(summary?.cwd ? [summary.cwd] : [])],
      constraints: new Set(constraints.map(({ id }) => id)),
    },
    given,
  );
  if (state) return outgoing(stateSchema, state);
  throw new Refusal(
    'nothing_to_share',
    'There is no checkpoint or session to share. Run `baton checkpoint` or `baton import` first.',
  );
}
