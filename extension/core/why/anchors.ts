// All that a file's edits wrote, as one run of tokens in which any line of today's file can be looked up.
import { replay, type Hunk, type KnownLine, type Origin } from './replay.js';
import { tokensOf, weigh, weightOf } from './tokens.js';

/** Stands between two edits, and matches nothing. */
const GAP = 0;
/** A token that no edit wrote. */
const UNKNOWN = -1;
/** A line whose rarest token is more frequent than this is too common to place. */
const MOST_PLACES = 2000;
const MOST_LOOKUPS = 100_000;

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

export interface Lookup {
  tokens: number[];
  weight: number;
  /** Where the edits have the same tokens in a row. */
  places: number[];
}

export class Anchors {
  readonly tokens: number[] = [GAP];
  /** The line of each token. */
  readonly lines: (AnchorLine | null)[] = [null];
  readonly weights: number[] = [0];
  readonly fragments: Fragment[] = [];
  private readonly ids = new Map<string, number>();
  private readonly lookups = new Map<string, Lookup>();
  private readonly places: number[][] = [[]];

  constructor(
    edits: Hunk[],
    private readonly prose: boolean,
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

  /** Remembered, because the editor asks about nearly the same text after every pause in typing. */
  lookUp(line: string): Lookup {
    let found = this.lookups.get(line);
    if (!found) {
      const words = tokensOf(line, this.prose);
      const tokens = words.map((token) => this.ids.get(token) ?? UNKNOWN);
      if (this.lookups.size >= MOST_LOOKUPS) this.lookups.clear();
      this.lookups.set(line, (found = { tokens, weight: weigh(words), places: this.find(tokens) }));
    }
    return found;
  }

  private find(tokens: number[]): number[] {
    const places = tokens.map((token) => this.places[token] ?? []);
    const offset = places.reduce((rarest, { length }, at) => (length < (places[rarest]?.length ?? 0) ? at : rarest), 0);
    const rarest = places[offset] ?? [];
    if (rarest.length > MOST_PLACES) return [];
    const isAt = (start: number): boolean => tokens.every((token, at) => this.tokens[start + at] === token);
    return rarest.map((place) => place - offset).filter(isAt);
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
