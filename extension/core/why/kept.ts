// Which lines of an edit's new text were there before it, however they are wrapped now.

/** `key` is a line's tokens, each followed by a space. */
interface Keyed {
  key: string;
}

/** More lines than this that open with the same token are not searched for a rewrapped one. */
const MOST_STARTS = 200;

function positionsBy(lines: Keyed[], name: (key: string) => string): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  lines.forEach(({ key }, at) => {
    const list = positions.get(name(key));
    if (list) list.push(at);
    else positions.set(name(key), [at]);
  });
  return positions;
}

/** The ends of the shortest runs of lines from `a` and `b` that spell the same, if there are such runs. */
function sameRuns(before: Keyed[], a: number, after: Keyed[], b: number): [number, number] | null {
  let [left, right] = [before[a++]?.key, after[b++]?.key];
  while (left !== undefined && right !== undefined) {
    if (left === right) return [a, b];
    if (left.startsWith(right)) [left, right] = [left.slice(right.length), after[b++]?.key];
    else if (right.startsWith(left)) [left, right] = [before[a++]?.key, right.slice(left.length)];
    else break;
  }
  return null;
}

/** For each line of `after`, the lines of `before` that it repeats. None for a line that is new. */
export function keptLines<Line extends Keyed>(before: Line[], after: Keyed[]): Line[][] {
  const kept = after.map((): Line[] => []);
  const used = new Set<number>();
  const keep = (from: number, to: number, at: number, end: number): void => {
    kept.fill(before.slice(from, to), at, end);
    while (from < to) used.add(from++);
  };
  const isFree = (from: number, at: number): boolean =>
    !used.has(from) && !kept[at]?.length && at in after && before[from]?.key === after[at]?.key;
  const grow = (from: number, at: number, step: number): void => {
    for (; isFree(from, at); from += step, at += step) keep(from, from + 1, at, at + 1);
  };

  // Lines that occur once on each side go first and take their neighbours along, so that a repeated line pairs up
  // with the copy that stood in the same place.
  const old = positionsBy(before, (key) => key);
  const fresh = positionsBy(after, (key) => key);
  for (const [key, [at = 0, again]] of fresh) {
    const [from, other] = old.get(key) ?? [];
    if (from === undefined || other !== undefined || again !== undefined) continue;
    grow(from, at, 1);
    grow(from - 1, at - 1, -1);
  }
  grow(0, 0, 1);
  grow(before.length - 1, after.length - 1, -1);

  const firstToken = (key: string): string => key.slice(0, key.indexOf(' '));
  const starts = positionsBy(before, firstToken);
  after.forEach(({ key }, at) => {
    if (kept[at]?.length) return;
    const opening = starts.get(firstToken(key)) ?? [];
    for (const from of [...(old.get(key) ?? []), ...(opening.length > MOST_STARTS ? [] : opening)]) {
      const ends = used.has(from) ? null : sameRuns(before, from, after, at);
      if (ends) return keep(from, ends[0], at, ends[1]);
    }
  });
  return kept;
}
