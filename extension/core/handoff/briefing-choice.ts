// Orders a briefing's quotations so that any first few are the best that fit: each adds the most that is new for its cost.
import { readWording, shareIn } from '../mining/prose/wording.js';

export interface Candidate {
  text: string;
  weight: number;
  /** Those of one group, such as an exchange, compete: each that is chosen makes the next worth less. */
  group: string;
  /** Goes in before all others. */
  pinned: boolean;
  /** Left out even if it fits, when its weight is slight. */
  doubtful: boolean;
  /** One other word makes it another line, as with two attempts that differ in a number. */
  exact: boolean;
}

export const CHOICE = {
  /** Below 1, since a longer line also says more. */
  costPower: 0.85,
  /** What is left of a term's worth each time that a chosen line has it. */
  termDecay: 0.35,
  groupDecay: 0.82,
  usualGroup: 4,
  /** A line is a repeat when one that is already chosen has this share of its terms. */
  repeatShare: 0.75,
  /** The budget is a cap, not a target: a doubtful line that is worth less than this is left out even if it fits. */
  leastWeight: 0.35,
};

/** `costOf` gives the tokens that one would add now, or null if it does not fit. */
export function* inOrderOfNeed<Line extends Candidate>(
  lines: Line[],
  costOf: (line: Line) => number | null,
): Generator<Line> {
  const wanted = lines.filter(({ pinned, doubtful, weight }) => pinned || !doubtful || weight >= CHOICE.leastWeight);
  const waiting = wanted.map((line) => ({ line, terms: readWording(line.text).terms, bound: Infinity }));
  const spread = new Map<string, number>();
  for (const { terms } of waiting) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  const rarity = (term: string): number => Math.log(1 + wanted.length / (spread.get(term) ?? 1));
  const groupSizes = new Map<string, number>();
  for (const { group } of wanted) groupSizes.set(group, (groupSizes.get(group) ?? 0) + 1);
  // One long turn can hold a whole day's work.
  const groupDecay = (group: string): number =>
    CHOICE.groupDecay ** Math.min(1, Math.sqrt(CHOICE.usualGroup / (groupSizes.get(group) ?? 1)));
  const chosen: string[][] = [];
  const termLeft = new Map<string, number>();
  const groupLeft = new Map<string, number>();

  type Waiting = (typeof waiting)[number];
  const worth = ({ line, terms }: Waiting, cost: number): number => {
    if (line.pinned) return Number.MAX_VALUE;
    let [whole, left] = [0, 0];
    for (const term of terms) {
      const share = rarity(term);
      whole += share;
      left += share * (termLeft.get(term) ?? 1);
    }
    const novelty = whole ? left / whole : 1;
    return (line.weight * novelty * (groupLeft.get(line.group) ?? 1)) / cost ** CHOICE.costPower;
  };
  const isRepeat = ({ line, terms }: Waiting): boolean =>
    !line.pinned &&
    chosen.some((other) =>
      line.exact
        ? other.length === terms.length && shareIn(terms, other) === 1
        : shareIn(terms, other) >= CHOICE.repeatShare,
    );
  const hope = (each: Waiting): void => void (each.bound = worth(each, (each.line.text.length + 1) / 4));
  const byBound = (a: Waiting, b: Waiting): number => a.bound - b.bound;

  // Worth only falls, so a line's last known worth bounds it, and few need a second look.
  waiting.forEach(hope);
  waiting.reverse().sort(byBound);
  for (let best = waiting.pop(); best; best = waiting.pop()) {
    const { line, terms } = best;
    const cost = isRepeat(best) ? null : costOf(line);
    if (cost === null) continue;
    const bound = (best.bound = worth(best, cost));
    if (bound < (waiting.at(-1)?.bound ?? 0)) {
      waiting.splice(waiting.findLastIndex((other) => other.bound <= bound) + 1, 0, best);
      continue;
    }
    for (const term of terms) termLeft.set(term, (termLeft.get(term) ?? 1) * CHOICE.termDecay);
    groupLeft.set(line.group, (groupLeft.get(line.group) ?? 1) * groupDecay(line.group));
    chosen.push(terms);
    yield line;
    // The exception: the rest of its group no longer pays for the request that they share.
    waiting.filter((other) => other.line.group === line.group).forEach(hope);
    waiting.sort(byBound);
  }
}
