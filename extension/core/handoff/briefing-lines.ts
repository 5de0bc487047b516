// Mined items and stated records as the quotations that a briefing can choose from.
import type { MinedItem, MinedKind } from '../mining/item.js';
import { readWording } from '../mining/prose/wording.js';
import type { Candidate } from './briefing-choice.js';
import { exchangeOf, toldParts, type Part } from './briefing-layout.js';

/** A line of a record that a person or an agent wrote. */
export interface StatedLine {
  id: string;
  kind: string;
  text: string;
  pinned?: boolean;
}

export interface Offered extends Candidate {
  id: string;
  parts: Part[];
  source: 'session' | 'carried' | 'stated';
}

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

/** Lines from elsewhere come newest first. The newer and the nearer to this session's topics, the more they count. */
function nearness(items: MinedItem[]): (text: string, rank: number) => number {
  let topics: Set<string> | undefined;
  return (text, rank) => {
    const ours = (topics ??= new Set(items.flatMap((item) => readWording(item.text).terms)));
    const { terms } = readWording(text);
    return 1 + terms.filter((term) => ours.has(term)).length / (terms.length + 1) + 5 / (10 + rank);
  };
}

/** Whether it is told together with the rest of its exchange. The others are looked up, so each has its own line. */
function isTold({ kind, role, verdict, rule }: MinedItem): boolean {
  // That one quotes both speakers.
  if (rule === 'answered-question') return false;
  return !verdict && (role === 'user' ? kind === 'context' : ['context', 'done', 'finding', 'decision'].includes(kind));
}

function offerMined(item: MinedItem, source: Offered['source'], weight: number): Offered {
  const { id, kind, text, session, turn, verdict, pinned = false } = item;
  const told = source === 'session' && isTold(item);
  const citation = `${source === 'carried' ? `${session} ` : ''}${turn}${verdict ? `, ${verdict}` : ''}`;
  const marked = item.stance && !verdict ? `(${item.stance}) ${text}` : text;
  return {
    id,
    source,
    text,
    weight,
    pinned,
    group: told ? exchangeOf(item) : id,
    parts: told ? toldParts(item) : [{ entry: id, as: 'line', kind, text: marked, citation }],
    exact: kind === 'dead-end' || kind === 'instruction',
    doubtful: kind === 'context' || kind === 'finding' || (kind === 'done' && !item.files.length),
  };
}

export function offeredLines(session: string, items: MinedItem[], stated: StatedLine[]): Offered[] {
  const own = items.filter((item) => item.session === session);
  const near = nearness(own);
  return [
    ...stated.map(({ id, kind, text, pinned = false }, rank): Offered => ({
      id,
      source: 'stated',
      text,
      weight: VOUCHED_WEIGHT * near(text, rank),
      pinned,
      group: id,
      parts: [{ entry: id, as: 'line', kind: STATED_KINDS[kind] ?? 'context', text, citation: 'stated' }],
      exact: true,
      doubtful: false,
    })),
    ...own.map((item) =>
      offerMined(item, 'session', item.verdict ? Math.max(item.weight, VOUCHED_WEIGHT) : item.weight),
    ),
    ...items
      .filter((item) => item.session !== session)
      .map((item, rank) =>
        offerMined(item, 'carried', (item.verdict ? VOUCHED_WEIGHT : CARRIED_WEIGHT) * near(item.text, rank)),
      ),
  ];
}
