// Plays a file's edits in order, to learn which edit first wrote each line that any of them shows.
import { keptLines } from './kept.js';
import { DISTINCTIVE, tokensOf, weigh } from './tokens.js';

export interface Hunk {
  written?: string | undefined;
  replaced?: string | undefined;
  /** `written` is the whole file. */
  whole?: boolean | undefined;
  session: string;
  turn: number;
}

/** The writer of a line that was there before any known edit. */
export const NOBODY = -1;

/** Shared by every showing of one line. */
export interface Origin {
  /** Position among the edits. */
  edit: number;
  /** A later edit took the line out. */
  removed: boolean;
}

export interface KnownLine {
  tokens: string[];
  key: string;
  origin: Origin;
}

function linesOf(text: string, prose: boolean, edit: number): KnownLine[] {
  return text.split('\n').flatMap((line) => {
    const tokens = tokensOf(line, prose);
    return tokens.length ? { tokens, key: `${tokens.join(' ')} `, origin: { edit, removed: false } } : [];
  });
}

/** The text that the file is known to hold, in the stretches that the edits have shown. */
class KnownText {
  lines: KnownLine[] = [];

  /** The place of the stretch that is most like `replaced`, line for line. */
  find(replaced: KnownLine[]): number {
    const votes = new Map<number, number>();
    const offsets = new Map(replaced.map(({ key }, at) => [key, at]));
    let best = { start: NaN, votes: 0 };
    this.lines.forEach(({ key, tokens }, at) => {
      const offset = offsets.get(key);
      if (offset === undefined) return;
      const sum = (votes.get(at - offset) ?? 0) + weigh(tokens) + 1;
      votes.set(at - offset, sum);
      if (sum > best.votes) best = { start: at - offset, votes: sum };
    });
    return best.start;
  }

  /** An edit may start or end in the middle of a line. Where that line is known, both sides get the rest of it. */
  widen(replaced: KnownLine[], written: KnownLine[]): void {
    for (const end of new Set([0, replaced.length - 1])) {
      const part = replaced[end];
      const twin = written.at(end === 0 ? 0 : -1);
      if (!part || !twin || this.lines.some(({ key }) => key === part.key)) continue;
      const [line, another] = this.lines.filter(({ key }) => key.includes(part.key));
      const at = line && !another ? ` ${line.key}`.indexOf(` ${part.key}`) : -1;
      if (!line || at < 0) continue;
      const [head, tail] = [line.key.slice(0, at), line.key.slice(at + part.key.length)];
      if ((head && end > 0) || (tail && end < replaced.length - 1)) continue;
      const rekey = (target: KnownLine | undefined, start: string, rest: string): void => {
        if (!target) return;
        target.key = start + target.key + rest;
        target.tokens = target.key.trimEnd().split(' ');
      };
      rekey(part, head, tail);
      rekey(written[0], head, '');
      rekey(written.at(-1), '', tail);
    }
  }

  /** Takes out the known lines that `replaced` shows, and lends it their origins. Returns where they were. */
  take(replaced: KnownLine[]): number {
    const start = this.find(replaced);
    if (Number.isNaN(start)) return this.lines.length;
    const taken = new Set<KnownLine>();
    const inPlace = replaced.map(({ key }, at) =>
      this.lines[start + at]?.key === key ? this.lines[start + at] : null,
    );
    for (const line of inPlace) if (line) taken.add(line);
    replaced.forEach((line, at) => {
      let known = inPlace[at];
      if (!known && weigh(line.tokens) >= DISTINCTIVE) {
        const [same, another] = this.lines.filter((other) => other.key === line.key && !taken.has(other));
        if (!another) known = same;
      }
      if (!known) return;
      taken.add(known);
      line.origin = known.origin;
    });
    const place = this.lines.findIndex((line) => taken.has(line));
    this.lines = this.lines.filter((line) => !taken.has(line));
    return place;
  }

  /** Text with no word on what it replaced is a rewrite, not an insertion, if it holds most of what is known. */
  isRewrittenBy(written: KnownLine[]): boolean {
    const keys = new Set(written.map(({ key }) => key));
    const telling = this.lines.filter(({ tokens }) => weigh(tokens) >= DISTINCTIVE);
    return telling.filter(({ key }) => keys.has(key)).length > telling.length / 2;
  }
}

/** A line that one turn takes out in one place and puts in at another has only moved. */
function settleMoves(removed: KnownLine[], added: KnownLine[]): void {
  const gone = removed.filter(({ origin }) => origin.removed);
  const come = added.filter(({ origin }) => !origin.removed);
  keptLines(gone, come).forEach(([source], at) => {
    const line = come[at];
    if (source && line && weigh(line.tokens) >= DISTINCTIVE) line.origin.edit = source.origin.edit;
  });
}

/** The lines of each edit's new text, each with the edit that first wrote it. */
export function replay(edits: Hunk[], prose: boolean): KnownLine[][] {
  const known = new KnownText();
  let removed: KnownLine[] = [];
  let added: KnownLine[] = [];
  return edits.map((edit, position) => {
    const written = linesOf(edit.written ?? '', prose, position);
    let before = linesOf(edit.replaced ?? '', prose, NOBODY);
    let place = known.lines.length;
    if (before.length) {
      known.widen(before, written);
      place = known.take(before);
    } else if (written.length && !edit.replaced && (edit.whole || known.isRewrittenBy(written))) {
      [before, known.lines] = [known.lines, []];
    }
    const kept = keptLines(before, written);
    for (const line of before) line.origin.removed = true;
    written.forEach((line, at) => {
      const origins = (kept[at] ?? []).map(({ origin }) => origin);
      for (const origin of origins) origin.removed = false;
      if (origins.length) line.origin = origins.reduce((a, b) => (b.edit > a.edit ? b : a));
      else added.push(line);
    });
    removed = removed.concat(before.filter(({ origin }) => origin.removed));
    known.lines = known.lines.slice(0, place).concat(written, known.lines.slice(place));

    const next = edits[position + 1];
    if (next?.session !== edit.session || next.turn !== edit.turn) {
      settleMoves(removed, added);
      [removed, added] = [[], []];
    }
    return written;
  });
}
