// Fits cited lines into a budget, the most needed first, and frames them.
import { frameRecord, neutralise } from '../text/frame.js';
import { cutMiddle, fitsBudget, tokenCost } from '../text/tokens.js';

export interface Entry {
  heading: string;
  /** Lower goes in first. */
  rank: number;
  text: string;
  /** The citation and any warning: never cut. Worked out only for an entry that is reached. */
  tail?: () => string;
  /** The share of the budget that it may take before its middle is cut. */
  share?: number;
  /** Shown as it is, not as one item of a list. */
  block?: boolean;
}

const USUAL_SHARE = 0.08;
const SHORTEST_CUT = 60;
const SMALLEST_ENTRY = 8;
const MOST_REFUSED = 10;

export const oneLine = (text: string): string => neutralise(text).replace(/\s+/g, ' ').trim();

/** Headings appear in the order of their first entry. */
export function composeDigest<E extends Entry>(
  entries: E[],
  budget: number,
  empty: string,
): { text: string; tokens: number; shown: E[] } {
  const chosen = new Map<E, string>();
  const headings = new Set<string>();
  const render = (): string => {
    const sections = [...new Set(entries.map(({ heading }) => heading))].flatMap((heading) => {
      const lines = entries.flatMap((entry) => (entry.heading === heading ? (chosen.get(entry) ?? []) : []));
      return lines.length ? [`## ${heading}\n${lines.join('\n')}`] : [];
    });
    const omitted = entries.length - chosen.size;
    return frameRecord(
      [...sections, omitted ? `(${omitted} more did not fit.)` : entries.length ? '' : empty].join('\n\n'),
    );
  };

  const costOf = lineCosts();
  let room = budget - costOf(render());
  let refused = 0;
  for (const entry of entries.toSorted((a, b) => a.rank - b.rank)) {
    if (room < SMALLEST_ENTRY || refused > MOST_REFUSED) break;
    const headingCost = headings.has(entry.heading) ? 0 : tokenCost(`\n\n## ${entry.heading}`);
    const fitted = format(entry, budget, room - headingCost - 1, costOf);
    if (!fitted) {
      refused++;
      continue;
    }
    chosen.set(entry, fitted.line);
    headings.add(entry.heading);
    room -= headingCost + fitted.cost;
  }
  // The cost of a whole can exceed the sum of its parts.
  for (;;) {
    const text = render();
    const tokens = costOf(text);
    if (tokens <= budget) return { text, tokens, shown: [...chosen.keys()] };
    if (!chosen.delete([...chosen.keys()].at(-1) as E)) break;
  }
  const bare = fitsBudget(frameRecord(''), budget) ? frameRecord('') : '';
  return { text: bare, tokens: tokenCost(bare), shown: [] };
}

/** Estimating is the costliest step, so each line is estimated once. A text costs no more than its lines together. */
function lineCosts(): (text: string) => number {
  const known = new Map<string, number>();
  const costOfLine = (line: string): number => {
    const cost = known.get(line) ?? tokenCost(line);
    known.set(line, cost);
    return cost;
  };
  return (text) => text.split(/(?<=\n)(?=\S)/).reduce((sum, line) => sum + costOfLine(line), 0);
}

function format(
  entry: Entry,
  budget: number,
  room: number,
  costOf: (text: string) => number,
): { line: string; cost: number } | null {
  const tail = entry.tail ? ` ${oneLine(entry.tail())}` : '';
  const text = entry.block ? neutralise(entry.text).trim() : `- ${oneLine(entry.text)}`;
  const allowed = Math.max(SHORTEST_CUT, Math.floor(budget * (entry.share ?? USUAL_SHARE)));
  const cost = costOf(`${text}${tail}\n`);
  if (cost <= Math.min(allowed, room)) return { line: text + tail, cost };
  const available = room - tokenCost(tail);
  if (available < SMALLEST_ENTRY) return null;
  // Only an entry with a share of its own is worth squeezing into the last of the room.
  const line = cutMiddle(text, entry.share ? Math.min(allowed, available) : allowed) + tail;
  const cutCost = costOf(`${line}\n`);
  return cutCost <= room + 1 ? { line, cost: cutCost } : null;
}
