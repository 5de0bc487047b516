import { estimateTokenCount } from 'tokenx';
import { HEADINGS, type MinedKind } from '../mining/item.js';
import { byteLength } from '../text/tokens.js';
import { linesOf, type Line } from './briefing-layout.js';
import type { Offered } from './briefing-lines.js';

const headingOf = (kind: MinedKind): string => `\n## ${HEADINGS[kind]}\n`;

/** The lines chosen so far, and what is left of the budget. Prose runs out of bytes first, and code of tokens. */
export class Draft {
  private readonly chosen = new Set<Offered>();
  private readonly groups = new Map<string, { members: Offered[]; lines: Line[] }>();
  private readonly headed = new Set<MinedKind>();
  private tokens: number;
  private bytes: number;

  constructor(
    private readonly offered: Offered[],
    budget: number,
  ) {
    this.tokens = budget;
    this.bytes = budget * 4;
    for (const each of offered) {
      if (!this.groups.get(each.group)?.members.push(each)) this.groups.set(each.group, { members: [each], lines: [] });
    }
  }

  /** About how many tokens it would add, or null if they do not fit. */
  costOf(next: Offered): number | null {
    if (next.text.length > this.bytes) return null;
    const [before, after] = this.change(next);
    const bytes = byteLength(after) - byteLength(before);
    // No text has more tokens than characters, which spares the estimate until room is short.
    const fits =
      bytes <= this.bytes &&
      (after.length <= this.tokens || estimateTokenCount(after) - estimateTokenCount(before) <= this.tokens);
    return fits ? Math.max(bytes / 4, 1) : null;
  }

  add(next: Offered): void {
    const [before, after] = this.change(next);
    this.tokens -= estimateTokenCount(after) - estimateTokenCount(before);
    this.bytes -= byteLength(after) - byteLength(before);
    this.chosen.add(next);
    for (const { kind } of this.setAgain(next)) this.headed.add(kind);
  }

  /** False when nothing is left to take back. */
  takeBackLast(): boolean {
    const last = [...this.chosen].at(-1);
    if (!last) return false;
    this.chosen.delete(last);
    this.setAgain(last);
    return true;
  }

  /** Of those chosen, and of those that are quoted whole beside one. */
  get ids(): string[] {
    const besides = new Set([...this.chosen].flatMap(({ companions }) => companions));
    return [...new Set([...this.chosen, ...this.offered.filter(({ text }) => besides.has(text))].map(({ id }) => id))];
  }

  get text(): string {
    const lines = [...this.groups.values()].flatMap((group) => group.lines);
    return (Object.keys(HEADINGS) as MinedKind[])
      .map((kind) => {
        const body = lines.flatMap((line) => (line.kind === kind ? line.shown : [])).join('');
        return body && headingOf(kind) + body;
      })
      .join('');
  }

  private linesWith(group: string, next?: Offered): Line[] {
    return linesOf(this.groups.get(group)?.members.filter((each) => each === next || this.chosen.has(each)) ?? []);
  }

  private setAgain({ group }: Offered): Line[] {
    const lines = this.linesWith(group);
    this.groups.set(group, { members: this.groups.get(group)?.members ?? [], lines });
    return lines;
  }

  /** The text of its group without it, and with it and any heading that it opens. */
  private change(next: Offered): [string, string] {
    const lines = this.linesWith(next.group, next);
    const opened = new Set(lines.map(({ kind }) => kind).filter((kind) => !this.headed.has(kind)));
    const textOf = (all: Line[]): string => all.map(({ shown }) => shown).join('');
    return [textOf(this.groups.get(next.group)?.lines ?? []), [...opened].map(headingOf).join('') + textOf(lines)];
  }
}
