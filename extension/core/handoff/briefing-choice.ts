// Orders a briefing's lines so that any first few are the best that fit: each adds the most that is new for its cost.
import { readWording, shareIn } from '../mining/prose/wording.js';

export interface Candidate {
  text: string;
  weight: number;
  /** In tokens. */
  cost: number;
  /** Lines of one group, such as a turn, compete: each that is chosen makes the next worth less. */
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
  costPower: 0.15,

  /** What is left of a term's worth each time that a chosen line has it. */
  termDecay: 0.35,
  groupDecay: 0.88,
  usualGroup: 4,
  /** A line is a repeat when one that is already chosen has this share of its terms. */
  repeatShare: 0.75,
  /** The budget is a cap, not a target: a doubtful line that is worth less than this is left out even if it fits. */
  leastWeight: 1.5,
};

export function* inOrderOfNeed<Line extends Candidate>(lines: Line[], fits: (line: Line) => boolean): Generator<Line> {
  const waiting = lines.map((line) => ({ line, terms: readWording(line.text).terms, bound: Infinity }));
  const spread = new Map<string, number>();
  for (const { terms } of waiting) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  const rarity = (term: string): number => Math.log(1 + lines.length / (spread.get(term) ?? 1));
  const groupSizes = new Map<string, number>();
  for (const { group } of lines) groupSizes.set(group, (groupSizes.get(group) ?? 0) + 1);
  // One long turn can hold a whole day's work.
  const groupDecay = (group: string): number =>
    CHOICE.groupDecay ** Math.min(1, Math.sqrt(CHOICE.usualGroup / (groupSizes.get(group) ?? 1)));
  const chosen: string[][] = [];
  const termLeft = new Map<string, number>();
  const groupLeft = new Map<string, number>();

  const worth = ({ line, terms }: (typeof waiting)[number]): number => {
    if (line.pinned) return Number.MAX_VALUE;
    let [whole, left] = [0, 0];
    for (const term of terms) {
      const share = rarity(term);
      whole += share;
      left += share * (termLeft.get(term) ?? 1);
    }
    const novelty = whole ? left / whole : 1;
    const weight = line.weight * novelty * (groupLeft.get(line.group) ?? 1);
    const repeated = chosen.some((other) =>
      line.exact
        ? other.length === terms.length && shareIn(terms, other) === 1
        : shareIn(terms, other) >= CHOICE.repeatShare,
    );
    return repeated || (line.doubtful && line.weight < CHOICE.leastWeight) ? 0 : weight / line.cost ** CHOICE.costPower;
  };

  // Worth only falls, so a line's last known worth bounds it, and few need a second look.
  for (const each of waiting) each.bound = worth(each);
  waiting.reverse().sort((a, b) => a.bound - b.bound);
  for (let best = waiting.pop(); best; best = waiting.pop()) {
    const bound = (best.bound = fits(best.line) ? worth(best) : 0);
    if (!bound) continue;
    if (bound < (waiting.at(-1)?.bound ?? 0)) {
      waiting.splice(waiting.findLastIndex((other) => other.bound <= bound) + 1, 0, best);
      continue;
    }
    for (const term of best.terms) termLeft.set(term, (termLeft.get(term) ?? 1) * CHOICE.termDecay);
    groupLeft.set(best.line.group, (groupLeft.get(best.line.group) ?? 1) * groupDecay(best.line.group));
    chosen.push(best.terms);
    yield best.line;
  }
}
