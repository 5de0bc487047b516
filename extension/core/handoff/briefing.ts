import type { GitState } from '../git-state.js';
import { HEADINGS, type MinedItem, type MinedKind } from '../mining/item.js';
import { neutralise } from '../text/frame.js';
import { fitsBudget, tokenCost } from '../text/tokens.js';
import type { StoredSession } from '../transcript/session.js';
import { inOrderOfNeed, type Candidate } from './briefing-choice.js';
import { Room } from './briefing-room.js';
import { workspaceLines } from './briefing-workspace.js';

/** A line of a record that a person or an agent wrote. */
export interface StatedLine {
  id: string;
  kind: string;
  text: string;
  pinned?: boolean;
}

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

interface Line extends Candidate {
  id: string;
  heading: string;
  /** As it stands in the briefing. */
  shown: string;
}

const ASKED = 'The user’s other requests and remarks (may be dealt with)';
const WORKSPACE = 'Workspace';
const { context: ALSO_SAID, ...SURE } = HEADINGS;
const ORDER = [...Object.values(SURE), ASKED, ALSO_SAID, WORKSPACE];

const STATED_KINDS: Record<string, MinedKind> = {
  'dead-end': 'dead-end',
  decision: 'decision',
  instruction: 'instruction',
  memory: 'finding',
  procedure: 'finding',
  verified: 'done',
  blocker: 'open',
  question: 'open',
  next: 'open',
};
/** Someone took the trouble to write or confirm it, so it outweighs nearly all that is mined. */
const VOUCHED_WEIGHT = 8;
/** Another session's item may concern other work. */
const CARRIED_SHARE = 0.6;
/** Ahead of the session's own lesser notes, and never too slight to be shown. */
const LEAST_CARRIED_WEIGHT = 3;
const WORKSPACE_LINE_SHARE = 0.02;

function line(heading: string, text: string, citation: string): Pick<Line, 'heading' | 'text' | 'shown' | 'cost'> {
  const shown = neutralise(`- ${text.replace(/\s*\n\s*/g, ' ')} [${citation}]\n`);
  return { heading, text, shown, cost: tokenCost(shown) };
}

function minedLine(item: MinedItem, session: string): Line {
  const { id, kind, role, text, turn, verdict } = item;
  const own = item.session === session;
  const citation = `${own ? '' : `${item.session} `}${turn}${verdict ? `, ${verdict}` : ''}`;
  const heading = kind === 'context' && role === 'user' ? ASKED : HEADINGS[kind];
  const weight = verdict
    ? VOUCHED_WEIGHT
    : own
      ? item.weight
      : Math.max(item.weight * CARRIED_SHARE, LEAST_CARRIED_WEIGHT);
  return {
    ...line(heading, text, citation),
    id,
    weight,
    group: `${item.session} ${turn}`,
    pinned: Boolean(item.pinned),
    exact: kind === 'dead-end',
  };
}

function statedLine({ id, kind, text, pinned = false }: StatedLine): Line {
  return {
    ...line(HEADINGS[STATED_KINDS[kind] ?? 'context'], text, 'stated'),
    id,
    weight: VOUCHED_WEIGHT,
    group: id,
    exact: true,
    pinned,
  };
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
  const candidates = [...stated.map(statedLine), ...items.map((item) => minedLine(item, session.id))]
    .map((each) => ({ ...each, pinned: each.pinned || pinned.includes(each.id) }))
    .filter((each) => !struck.includes(each.id) && (each.pinned || !alreadyShown.includes(each.text)));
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
  for (const each of inOrderOfNeed(candidates, (next) => room.holds(addition(next)))) {
    room.take(addition(each));
    headings.add(each.heading);
    chosen.add(each);
  }
  // The estimate of a whole can exceed the sum of its parts.
  for (const last of [...chosen].reverse()) if (fitsBudget(compose(), budget) || !chosen.delete(last)) break;
  return { text: compose(), included: [...new Set([...chosen].map(({ id }) => id))] };
}
