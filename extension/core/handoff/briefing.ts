import type { GitState } from '../git-state.js';
import { HEADINGS, type MinedItem } from '../mining/item.js';
import { plain } from '../mining/prose/plain.js';
import { neutralise } from '../text/frame.js';
import { fitsBudget } from '../text/tokens.js';
import type { StoredSession } from '../transcript/session.js';
import { inOrderOfNeed } from './briefing-choice.js';
import { candidateLines, USER_ALSO_SAID, type Line, type StatedLine } from './briefing-lines.js';
import { Room } from './briefing-room.js';
import { workspaceLines } from './briefing-workspace.js';

export interface BriefingRequest {
  session: StoredSession;
  /** The session's own items, and those carried from others. */
  items: MinedItem[];
  stated?: StatedLine[];
  git?: GitState | null;
  budget: number;
  /** Text that the reader gets anyway, such as the gameplan and the pulse. */
  alreadyShown?: string;
  /** Ids to leave out. */
  struck?: string[];
  /** Ids to put in first. */
  pinned?: string[];
}

export interface Briefing {
  text: string;
  /** Ids of the items and stated lines that it holds. */
  included: string[];
}

const WORKSPACE = 'Workspace';
const { context: NOTES, ...SURE } = HEADINGS;
const ORDER = [...Object.values(SURE), USER_ALSO_SAID, NOTES, WORKSPACE];
const SHOWN_WEIGHT = 0.1;
const WORKSPACE_LINE_SHARE = 0.02;
/** What an old project has gathered must not crowd out the session that is being handed over. */
const SHARES = { stated: 0.35, carried: 0.2 };

/** Tokens that each source may take: its share, or more where the others leave room unused. */
function allowances(lines: Line[], budget: number): Record<Line['source'], number> {
  const spare = lines.reduce((left, each) => left - (each.source === 'session' ? each.cost : 0), budget);
  const present = (['stated', 'carried'] as const).filter((source) => lines.some((each) => each.source === source));
  const claimed = present.reduce((sum, source) => sum + SHARES[source], 0) || 1;
  const allowance = (source: keyof typeof SHARES): number => SHARES[source] * Math.max(budget, spare / claimed);
  return { session: budget, stated: allowance('stated'), carried: allowance('carried') };
}

function layOut(title: string, lines: Pick<Line, 'heading' | 'shown'>[]): string {
  const sections = ORDER.map((heading) => {
    const body = lines.flatMap((each) => (each.heading === heading ? each.shown : [])).join('');
    return body && `\n## ${heading}\n${body}`;
  });
  return title + sections.join('');
}

/** What the next agent most needs, within `budget`. Lines are whole or absent. */
export function composeBriefing(request: BriefingRequest): Briefing {
  const { session, items, stated = [], git = null, budget, alreadyShown = '', struck = [], pinned = [] } = request;
  const title = `# Briefing\nMined quotations; a later turn overrules an earlier one. Turn [N]: baton show ${session.id} --turn N\n`;
  if (!fitsBudget(title, budget)) return { text: '', included: [] };
  const shown = plain(alreadyShown);
  const candidates = candidateLines(session.id, items, stated)
    .map((each) => ({ ...each, pinned: each.pinned || pinned.includes(each.id) }))
    .filter((each) => !struck.includes(each.id))
    // A line that the reader gets anyway is worth only room that is left over, to show it under its heading.
    .map((each) => (shown.includes(each.text) ? { ...each, weight: SHOWN_WEIGHT } : each));
  const workspace = workspaceLines(
    session,
    git,
    Math.max(budget * WORKSPACE_LINE_SHARE, Math.min(30, budget / 15)),
  ).map((text) => ({
    heading: WORKSPACE,
    shown: neutralise(`${text}\n`),
  }));

  const chosen = new Set<Line>();
  const compose = (): string => layOut(title, [...candidates.filter((each) => chosen.has(each)), ...workspace]);
  if (!fitsBudget(compose(), budget)) workspace.length = 0;
  const room = new Room(budget);
  room.take(compose());
  const headings = new Set<string>();
  const addition = ({ heading, shown }: Line): string => (headings.has(heading) ? shown : `\n## ${heading}\n${shown}`);
  const allowed = allowances(candidates, budget);
  const fits = (next: Line): boolean =>
    (next.pinned || next.cost <= allowed[next.source]) && room.holds(addition(next));
  for (const each of inOrderOfNeed(candidates, fits)) {
    allowed[each.source] -= each.cost;
    room.take(addition(each));
    headings.add(each.heading);
    chosen.add(each);
  }
  // The estimate of a whole can exceed the sum of its parts.
  for (const last of [...chosen].reverse()) if (fitsBudget(compose(), budget) || !chosen.delete(last)) break;
  return { text: compose(), included: [...new Set([...chosen].map(({ id }) => id))] };
}
