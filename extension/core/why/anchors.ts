// All that a file's edits wrote, as one run of tokens in which any line of today's file can be looked up.
import { replay, type Hunk, type KnownLine, type Origin } from './replay.js';
import { weightOf } from './tokens.js';

/** Stands between two edits, and matches nothing. */
const GAP = 0;
/** A token that no edit wrote. */
const UNKNOWN = -1;
/** A line whose rarest token is more frequent than this is too common to place. */
const MOST_PLACES = 2000;

export interface AnchorLine {
  start: number;
  end: number;
  weight: number;
  origin: Origin;
}

/** A line that its edit may show only a part of. */
export interface Fragment extends AnchorLine {
  openStart: boolean;
  openEnd: boolean;
}

export class Anchors {
  readonly tokens: number[] = [GAP];
  /** The line of each token. */
  readonly lines: (AnchorLine | null)[] = [null];
  readonly weights: number[] = [0];
  readonly fragments: Fragment[] = [];
  private readonly ids = new Map<string, number>();
  private readonly places: number[][] = [[]];

  constructor(
    edits: Hunk[],
    readonly prose: boolean,
  ) {
    replay(edits, prose).forEach((known, position) => {
      const lines = known.map((line) => this.add(line));
      this.tokens.push(GAP);
      this.lines.push(null);
      const { written = '', replaced } = edits[position] ?? {};
      for (const line of replaced ? new Set([lines[0], lines.at(-1)]) : []) {
        const openStart = line === lines[0] && /^\S/.test(written);
        const openEnd = line === lines.at(-1) && !/[;{\n]$/.test(written);
        if (line?.origin.edit === position && (openStart || openEnd))
          this.fragments.push({ ...line, openStart, openEnd });
      }
    });
  }

  idOf(token: string): number {
    return this.ids.get(token) ?? UNKNOWN;
  }

  /** Every place at which `text[start…end)` occurs. */
  find(text: number[], start: number, end: number): number[] {
    let rarest: number[] | undefined;
    let offset = 0;
    for (let at = start; at < end; at++) {
      const places = this.places[text[at] ?? UNKNOWN];
      if (!places) return [];
      if (!rarest || places.length < rarest.length) [rarest, offset] = [places, at - start];
    }
    const found: number[] = [];
    if (!rarest || rarest.length > MOST_PLACES) return found;
    for (const place of rarest) {
      let same = 0;
      while (start + same < end && this.tokens[place - offset + same] === text[start + same]) same++;
      if (start + same === end) found.push(place - offset);
    }
    return found;
  }

  private add({ tokens, origin }: KnownLine): AnchorLine {
    const line = { start: this.tokens.length, end: this.tokens.length + tokens.length, weight: 0, origin };
    for (const token of tokens) {
      let id = this.ids.get(token);
      if (id === undefined) {
        this.ids.set(token, (id = this.weights.length));
        this.weights.push(weightOf(token));
        this.places.push([]);
      }
      line.weight += this.weights[id] ?? 0;
      this.places[id]?.push(this.tokens.length);
      this.tokens.push(id);
      this.lines.push(line);
    }
    return line;
  }
}
