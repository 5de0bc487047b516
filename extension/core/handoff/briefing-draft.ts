import { estimateTokenCount } from 'tokenx';
import { HEADINGS, type MinedKind } from '../mining/item.js';
import { byteLength } from '../text/tokens.js';
import { linesOf, type Line, type Part } from './briefing-layout.js';
import type { Offered } from './briefing-lines.js';

const headingOf = (kind: MinedKind): string => `\n## ${HEADINGS[kind]}\n`;
const tokensIn = (bytes: number): number => Math.max(bytes / 4, 1);
const textOf = (lines: Line[]): string => lines.map(({ shown }) => shown).join('');

interface Entry {
  parts: Part[];
  lines: Line[];
}

/** The lines chosen so far, and what is left of the budget. Prose runs out of bytes first, and code of tokens. */
export class Draft {
  private readonly chosen = new Set<Offered>();
  /** In the order of the briefing. */
  private readonly entries = new Map<string, Entry>();
  private readonly headed = new Set<MinedKind>();
  private tokens: number;
  private bytes: number;

  constructor(
    private readonly offered: Offered[],
    budget: number,
  ) {
    this.tokens = budget;
    this.bytes = budget * 4;
    for (const { entry } of offered.flatMap(({ parts }) => parts)) this.entries.set(entry, { parts: [], lines: [] });
  }

  /** About how many tokens it would add, or null if they do not fit. */
  costOf(next: Offered): number | null {
    if (next.text.length > this.bytes) return null;
    const [before, after] = this.change(this.entriesWith(next));
    const bytes = byteLength(after) - byteLength(before);
    // No text has more tokens than characters, which spares the estimate until room is short.
    const fits =
      bytes <= this.bytes &&
      (after.length <= this.tokens || estimateTokenCount(after) - estimateTokenCount(before) <= this.tokens);
    return fits ? tokensIn(bytes) : null;
  }

  /** Gives what it cost. */
  add(next: Offered): number {
    const changed = this.entriesWith(next);
    const [before, after] = this.change(changed);
    this.tokens -= estimateTokenCount(after) - estimateTokenCount(before);
    const bytes = byteLength(after) - byteLength(before);
    this.bytes -= bytes;
    this.chosen.add(next);
    for (const [key, entry] of changed) {
      this.entries.set(key, entry);
      for (const { kind } of entry.lines) this.headed.add(kind);
    }
    return tokensIn(bytes);
  }

  /** False when nothing is left to take back. */
  takeBackLast(): boolean {
    const last = [...this.chosen].at(-1);
    if (!last) return false;
    this.chosen.delete(last);
    for (const { entry } of last.parts) {
      const parts = this.entries.get(entry)?.parts.filter((part) => !last.parts.includes(part)) ?? [];
      this.entries.set(entry, { parts, lines: linesOf(parts) });
    }
    return true;
  }

  /** Of those chosen, and of those that are quoted whole beside or within one. */
  get ids(): string[] {
    const { text } = this;
    const quoted = this.offered.filter((each) => each.source === 'session' && text.includes(each.text));
    return [...new Set([...this.chosen, ...quoted].map(({ id }) => id))];
  }

  get text(): string {
    const lines = [...this.entries.values()].flatMap((entry) => entry.lines);
    return (Object.keys(HEADINGS) as MinedKind[])
      .map((kind) => {
        const body = textOf(lines.filter((line) => line.kind === kind));
        return body && headingOf(kind) + body;
      })
      .join('');
  }

  /** The entries that it would change, as they would be. */
  private entriesWith({ parts: added }: Offered): [string, Entry][] {
    return [...new Set(added.map(({ entry }) => entry))].map((key) => {
      const parts = [...(this.entries.get(key)?.parts ?? []), ...added.filter(({ entry }) => entry === key)];
      return [key, { parts, lines: linesOf(parts) }];
    });
  }

  /** The text of some entries as they are, and as they would be with any heading that they open. */
  private change(changed: [string, Entry][]): [string, string] {
    const lines = changed.flatMap(([, entry]) => entry.lines);
    const opened = new Set(lines.map(({ kind }) => kind).filter((kind) => !this.headed.has(kind)));
    const before = changed.flatMap(([key]) => this.entries.get(key)?.lines ?? []);
    return [textOf(before), [...opened].map(headingOf).join('') + textOf(lines)];
  }
}
