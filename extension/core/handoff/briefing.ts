import type { GitState } from '../git-state.js';
import { withoutWordsOf } from '../mining/companions.js';
import type { MinedItem } from '../mining/item.js';
import { plain } from '../mining/prose/plain.js';
import { neutralise } from '../text/frame.js';
import { fitsBudget, tokenCost } from '../text/tokens.js';
import type { StoredSession } from '../transcript/session.js';
import { inOrderOfNeed } from './briefing-choice.js';
import { Draft } from './briefing-draft.js';
import { offeredLines, type Offered, type StatedLine } from './briefing-lines.js';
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

const SHOWN_WEIGHT = 0.1;
const WORKSPACE_LINE_SHARE = 0.02;
/** What an old project has gathered must not crowd out the session that is being handed over. */
const SHARES = { stated: 0.35, carried: 0.2 };

/** Tokens that each source may take: its share, or more where the others leave room unused. */
function allowances(lines: Offered[], budget: number): Record<Offered['source'], number> {
  const spare = lines.reduce((left, each) => left - (each.source === 'session' ? each.text.length / 3 : 0), budget);
  const present = (['stated', 'carried'] as const).filter((source) => lines.some((each) => each.source === source));
  const claimed = present.reduce((sum, source) => sum + SHARES[source], 0) || 1;
  const allowance = (source: keyof typeof SHARES): number => SHARES[source] * Math.max(budget, spare / claimed);
  return { session: Infinity, stated: allowance('stated'), carried: allowance('carried') };
}

/** Tokens. A smaller briefing cannot afford a request above every answer. */
const ROOMY = 2500;

function withoutSpareParts(lines: Offered[], budget: number): Offered[] {
  const wanted = lines.reduce((sum, { text }) => sum + text.length / 4, 0);
  if (budget >= ROOMY || wanted < budget) return lines;
  return lines.map((each) => ({ ...each, parts: each.parts.filter(({ spare }) => !spare) }));
}

function workspaceSection({ session, git = null, budget }: BriefingRequest): string {
  const lines = workspaceLines(session, git, Math.max(budget * WORKSPACE_LINE_SHARE, Math.min(30, budget / 15)));
  return lines.length ? `\n## Workspace\n${neutralise(lines.join('\n'))}\n` : '';
}

/** What the next agent most needs, within `budget`. Quotations are whole or absent. */
export function composeBriefing(request: BriefingRequest): Briefing {
  const { session, items, stated = [], budget, alreadyShown = '', struck = [], pinned = [] } = request;
  const title = `# Briefing\nMined quotations; a later turn overrules an earlier one. Turn [N]: baton show ${session.id} --turn N\n`;
  if (!fitsBudget(title, budget)) return { text: '', included: [] };
  const shown = plain(alreadyShown);
  const struckItems = items.filter(({ id }) => struck.includes(id));
  const all = offeredLines(
    session.id,
    items.map((item) => withoutWordsOf(struckItems, item)),
    stated,
  )
    .map((each) => ({ ...each, pinned: each.pinned || pinned.includes(each.id) }))
    .filter((each) => !struck.includes(each.id))
    // A line that the reader gets anyway is worth only room that is left over, to show it under its heading.
    .map((each) => (shown.includes(each.text) ? { ...each, weight: SHOWN_WEIGHT } : each));
  const offered = withoutSpareParts(all, budget);
  const workspace = [workspaceSection(request)].find((section) => fitsBudget(title + section, budget)) ?? '';

  const draft = new Draft(offered, budget - tokenCost(title + workspace));
  const allowed = allowances(offered, budget);
  const costOf = (next: Offered): number | null => {
    const cost = draft.costOf(next);
    return cost !== null && (next.pinned || cost <= allowed[next.source]) ? cost : null;
  };
  for (const each of inOrderOfNeed(offered, costOf)) allowed[each.source] -= draft.add(each);
  const compose = (): string => title + draft.text + workspace;
  // The estimate of a whole can exceed the sum of its parts.
  while (!fitsBudget(compose(), budget) && draft.takeBackLast());
  return { text: compose(), included: draft.ids };
}
