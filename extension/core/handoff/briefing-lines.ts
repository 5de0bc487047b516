// Mined items and stated records as a briefing's candidate lines.
import { HEADINGS, type MinedItem, type MinedKind } from '../mining/item.js';
import { readWording } from '../mining/prose/wording.js';
import { neutralise } from '../text/frame.js';
import { tokenCost } from '../text/tokens.js';
import type { Candidate } from './briefing-choice.js';

/** A line of a record that a person or an agent wrote. */
export interface StatedLine {
  id: string;
  kind: string;
  text: string;
  pinned?: boolean;
}

export interface Line extends Candidate {
  id: string;
  heading: string;
  /** As it stands in the briefing. */
  shown: string;
  source: 'session' | 'carried' | 'stated';
}

export const USER_ALSO_SAID = 'The user also said (may be dealt with)';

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
/** Ahead of the session's own lesser notes, and never too slight to be shown. */
const CARRIED_WEIGHT = 3;

function line(heading: string, text: string, citation: string): Pick<Line, 'heading' | 'text' | 'shown' | 'cost'> {
  const shown = neutralise(`- ${text.replace(/\s+/g, ' ')} [${citation}]\n`);
  return { heading, text, shown, cost: tokenCost(shown) };
}

/** Lines from elsewhere come newest first. The newer and the nearer to this session's topics, the more they count. */
function nearness(items: MinedItem[]): (text: string, rank: number) => number {
  let topics: Set<string> | undefined;
  return (text, rank) => {
    const ours = (topics ??= new Set(items.flatMap((item) => readWording(item.text).terms)));
    const { terms } = readWording(text);
    return 1 + terms.filter((term) => ours.has(term)).length / (terms.length + 1) + 5 / (10 + rank);
  };
}

export function candidateLines(session: string, items: MinedItem[], stated: StatedLine[]): Line[] {
  const own = items.filter((item) => item.session === session);
  const near = nearness(own);
  const mined = (item: MinedItem, source: Line['source'], weight: number): Line => {
    const { id, kind, role, text, response, turn, verdict, pinned = false } = item;
    const place = `${item.session} ${turn}`;
    const citation = `${source === 'carried' ? place : turn}${verdict ? `, ${verdict}` : ''}`;
    const heading = kind === 'context' && role === 'user' ? USER_ALSO_SAID : HEADINGS[kind];
    return {
      ...line(heading, heading === USER_ALSO_SAID && response ? `${text} → ${response}` : text, citation),
      text,
      id,
      source,
      weight,
      group: place,
      pinned,
      exact: kind === 'dead-end' || kind === 'instruction',
      doubtful: kind === 'context' || kind === 'finding' || (kind === 'done' && !item.files.length),
    };
  };
  return [
    ...stated.map(({ id, kind, text, pinned = false }, rank): Line => ({
      ...line(HEADINGS[STATED_KINDS[kind] ?? 'context'], text, 'stated'),
      id,
      source: 'stated',
      weight: VOUCHED_WEIGHT * near(text, rank),
      group: id,
      pinned,
      exact: true,
      doubtful: false,
    })),
    ...own.map((item) => mined(item, 'session', item.verdict ? Math.max(item.weight, VOUCHED_WEIGHT) : item.weight)),
    ...items
      .filter((item) => item.session !== session)
      .map((item, rank) =>
        mined(item, 'carried', (item.verdict ? VOUCHED_WEIGHT : CARRIED_WEIGHT) * near(item.text, rank)),
      ),
  ];
}
