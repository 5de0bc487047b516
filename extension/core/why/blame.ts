// Finds the edit that wrote each line of a text. Where two edits could have, it names neither.
import type { Anchors, Fragment, Lookup } from './anchors.js';
import { NOBODY } from './replay.js';
import { DISTINCTIVE } from './tokens.js';

export interface Claim {
  edit: number;
  /** False when the edit shows only a part of the line. */
  certain: boolean;
}

/** Below this weight a line gets no claim, whatever stands around it. */
const LEAST_WEIGHT = 3;
/** Tokens compared on each side of a line that is short, or has rivals. */
const CONTEXT = 60;
/** Tokens of a long line that must be on the neighbouring lines for a piece of it to count as wrapped. */
const WRAPPED = 3;
/** Copies of a line times its places in the edits, beyond which it is too common to tell apart. */
const MOST_PAIRS = 2500;

interface Span extends Omit<Lookup, 'tokens'> {
  line: number;
  start: number;
  end: number;
}

interface Match {
  span: Span;
  place: number;
  edit: number;
  removed: boolean;
  /** Weight of the line, as the text or the edit wraps it, whichever is more. */
  weight: number;
  /** Weight of the tokens around it that agree too. */
  context: number;
}

class Blamer {
  private readonly text: number[] = [];
  private readonly spans: Span[] = [];
  /** Places in the edits at which a line of the text was found. */
  private readonly found = new Set<number>();
  private readonly claims: (Claim | null)[];

  constructor(
    private readonly anchors: Anchors,
    lines: string[],
  ) {
    this.claims = lines.map((source, line) => {
      const { tokens, weight, places } = anchors.lookUp(source);
      const start = this.text.length;
      for (const token of tokens) this.text.push(token);
      if (weight >= LEAST_WEIGHT) this.spans.push({ line, start, end: this.text.length, weight, places });
      return null;
    });
  }

  run(): (Claim | null)[] {
    const copies = new Map<string, { spans: Span[]; places: number[] }>();
    for (const span of this.spans.filter(({ places }) => places.length)) {
      const key = `${span.places[0]} ${span.end - span.start}`;
      const group = copies.get(key);
      if (group) group.spans.push(span);
      else copies.set(key, { spans: [span], places: span.places });
    }
    for (const { spans, places } of copies.values()) {
      if (spans.length * places.length > MOST_PAIRS) continue;
      const isPlain = spans.length === 1 && places.length === 1 && (spans[0]?.weight ?? 0) >= DISTINCTIVE;
      const reach = isPlain ? WRAPPED : CONTEXT;
      const matches = spans.map((span) => places.flatMap((place) => this.match(span, place, reach) ?? []));
      for (const own of matches) {
        const match = spans.length > 1 ? toldApart(own, matches) : likeliest(own);
        if (!match || match.edit === NOBODY) continue;
        this.claims[match.span.line] = { edit: match.edit, certain: true };
        this.found.add(match.place);
      }
    }
    this.claimFragments(this.spans.filter(({ places }) => !places.length));
    return this.claims;
  }

  /** Null where the line is only a piece of a written line whose rest is not here. */
  private match(span: Span, place: number, reach: number): Match | null {
    const { tokens, lines, weights } = this.anchors;
    const end = place + span.end - span.start;
    const [first, last] = [lines[place], lines[end - 1]];
    if (!first || !last) return null;
    let context = 0;
    const agreeing = (here: number, there: number, step: number): number => {
      let count = 0;
      for (; count < reach && there >= 0 && this.text[here] === tokens[there]; count++, here += step, there += step)
        context += weights[tokens[there] ?? 0] ?? 0;
      return count;
    };
    const [head, tail] = [place - first.start, last.end - end];
    const found = Math.min(head, agreeing(span.start - 1, place - 1, -1)) + Math.min(tail, agreeing(span.end, end, 1));
    if (found < Math.min(head + tail, WRAPPED)) return null;
    let { origin } = first;
    for (let line: typeof first | null | undefined = first; line && line.start < end; line = lines[line.end])
      if (line.origin.edit > origin.edit) origin = line.origin;
    const weight = Math.max(span.weight, found === head + tail ? first.weight : 0);
    return { span, place, edit: origin.edit, removed: origin.removed, weight, context };
  }

  /** An edit that changed a few words within a line that no edit shows whole. Later edits overrule earlier ones. */
  private claimFragments(unmatched: Span[]): void {
    for (const fragment of this.anchors.fragments) {
      if (fragment.origin.removed || fragment.origin.edit === NOBODY || fragment.weight < DISTINCTIVE) continue;
      if (this.found.has(fragment.start)) continue;
      const [span, another] = unmatched.filter((each) => this.holds(each, fragment));
      if (span && !another) this.claims[span.line] = { edit: fragment.origin.edit, certain: false };
    }
  }

  private holds(span: Span, { start, end, openStart, openEnd }: Fragment): boolean {
    const latest = span.end - (end - start);
    for (
      let at = openEnd ? span.start : Math.max(latest, span.start);
      at <= (openStart ? latest : Math.min(latest, span.start));
      at++
    ) {
      let same = 0;
      while (start + same < end && this.text[at + same] === this.anchors.tokens[start + same]) same++;
      if (start + same === end) return true;
    }
    return false;
  }
}

const isEvidence = ({ weight, context }: Match): boolean => weight >= DISTINCTIVE || context >= DISTINCTIVE;

/** For a line that the text has once: an edit whose line still stands, then the best context, then the latest. */
function likeliest(matches: Match[]): Match | undefined {
  const sound = matches.filter(isEvidence);
  const standing = sound.filter(({ removed, edit }) => !removed && edit !== NOBODY);
  return (standing.length ? standing : sound).sort((a, b) => b.context - a.context || b.edit - a.edit)[0];
}

/** For a line that the text has several times: the edit whose context fits this copy, and no other copy as well. */
function toldApart(own: Match[], all: Match[][]): Match | undefined {
  const isRivalled = (match: Match): boolean =>
    all.some(
      (other) => other !== own && other.some(({ place, context }) => place === match.place && context >= match.context),
    );
  const [best, ...rest] = own
    .filter((match) => isEvidence(match) && !isRivalled(match))
    .sort((a, b) => Number(a.removed) - Number(b.removed) || b.context - a.context);
  const isTied = rest.some(
    ({ edit, context, removed }) => edit !== best?.edit && context === best?.context && removed === best.removed,
  );
  return isTied ? undefined : best;
}

/** A claim or null for each line of `text`. */
export function blame(anchors: Anchors, text: string): (Claim | null)[] {
  return new Blamer(anchors, text.split('\n')).run();
}
