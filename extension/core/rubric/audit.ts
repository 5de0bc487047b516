// Compares a compaction's summary with what had to survive it.
import { quotedIn } from './inert.js';
import { instructionText } from './mined-items.js';
import type { Rubric, RubricItem } from './rubric.js';
import { itemsIn } from './sections.js';
import { readSummary } from './survival.js';

export interface Check {
  kind: 'instruction' | 'dead-end' | 'anchor' | 'line';
  text: string;
  /** For an anchor, the sentence that says what it is. */
  context: string;
  turn: number | null;
  survived: boolean;
}

export interface Instruction {
  text: string;
  turn: number | null;
}

/** Where an anchor was last spoken of. */
export type Locate = (anchor: string) => Pick<Check, 'context' | 'turn'>;

/** With no summary to read, nothing is known to have survived. */
export function auditSummary(
  text: string | null,
  rubric: Rubric,
  instructions: Instruction[],
  locate: Locate,
): Check[] {
  const summary = readSummary(text ?? '');
  const statement = (kind: Check['kind'], line: string, turn: number | null): Check => {
    const quotations = line.match(/(?<=“)[^”]+(?=”)/g) ?? [line];
    return { kind, text: line, context: '', turn, survived: quotations.every((each) => summary.states(each)) };
  };
  // The rubric has the last word on an instruction that it lists, even when it lets it go.
  const isListed = (words: string): boolean =>
    rubric.items.some(
      (item) => item.kind === 'instruction' && quotedIn(item.text) === quotedIn(instructionText(words)),
    );
  const ofItem = ({ kind, text, origin, turns }: RubricItem): Check[] => {
    if (kind === 'instruction' || kind === 'dead-end') return [statement(kind, text, turns?.[0] ?? null)];
    return kind === 'other' && origin === 'user' ? [statement('line', text, null)] : [];
  };
  const kept = itemsIn(rubric, 'keep');
  const carried = itemsIn(rubric, 'uncertain').filter(({ kind }) => kind === 'instruction');
  const checks = [
    ...[...kept, ...carried].flatMap(ofItem),
    ...instructions
      .filter((each) => !isListed(each.text))
      .map((each) => statement('instruction', instructionText(each.text), each.turn)),
    ...kept
      .flatMap(({ anchors }) => anchors)
      .map((anchor): Check => ({
        kind: 'anchor',
        text: anchor,
        ...locate(anchor),
        survived: summary.hasAnchor(anchor),
      })),
  ];
  return [...new Map(checks.map((check) => [check.text, check])).values()];
}
