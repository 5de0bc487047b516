// What a summary loses most often: the user's rules, what was ruled out, and what was put off.
import type { MinedItem } from '../mining/item.js';
import { says } from '../mining/prose/passage.js';
import { splitSentences } from '../mining/prose/plain.js';
import { readWording } from '../mining/prose/wording.js';
import { tokenCost } from '../text/tokens.js';
import { turnsOf, type InContext } from './in-context.js';
import { quoted } from './inert.js';
import type { RubricItem } from './rubric.js';
import { newItem, type Section } from './sections.js';
import { readSummary } from './survival.js';
import { asksForAction } from './warnings.js';

const MOST = { instructions: 4, deadEnds: 3, open: 3 };
const QUOTE_LENGTH = 240;

const vouched = ({ pinned, verdict }: MinedItem): number => Number(Boolean(pinned || verdict));

/** The user's rules, without the one-time requests that were typed in the same breath: a host might do those again. */
export function standingInstructions(mined: MinedItem[]): MinedItem[] {
  const isRequest = (clause: string): boolean =>
    !says(readWording(clause), 'standing') && (asksForAction(clause.replace(/^and /, '')) || /^(?:yes|ok|okay),?$/i.test(clause));
  return mined.flatMap((item) => {
    if (item.kind !== 'instruction') return [];
    if (vouched(item)) return item;
    const clauses = item.text.split(/(?<=[.!?,;]) /);
    const start = clauses.findIndex((clause) => !isRequest(clause));
    const end = clauses.findLastIndex((clause) => !isRequest(clause));
    const text = clauses.slice(start, end + 1).join(' ').replace(/^and |[,;]$/g, '');
    return start >= 0 && isRule(text) ? { ...item, text } : [];
  });
}

/** Worded as a rule, a wish or a correction. */
function isRule(text: string): boolean {
  return splitSentences(text).some((sentence) => says(readWording(sentence), 'standing', 'wish', 'objects'));
}

export const instructionText = (text: string): string => `The user’s words ${quoted(text, 340)}`;

function deadEndText({ text, approach = text, outcome = text }: MinedItem): string {
  return approach === outcome
    ? `The dead end ${quoted(text, QUOTE_LENGTH)}`
    : `The dead end ${quoted(approach, QUOTE_LENGTH * 0.6)}, which ended in ${quoted(outcome, QUOTE_LENGTH * 0.6)}`;
}

/** `liveFrom` is the first turn of the live threads. */
export function itemsFromMined(mined: MinedItem[], { exchanges, compaction }: InContext, liveFrom: number): RubricItem[] {
  const turns = new Set(exchanges.flatMap(turnsOf).map(({ index }) => index));
  const summary = compaction?.summary ? readSummary(compaction.summary) : null;
  const isCarried = ({ turn, text, approach }: MinedItem): boolean =>
    turn <= (compaction?.turn ?? 0) && Boolean(summary?.states(approach ?? text));
  const best = (kind: MinedItem['kind'], most: number, applies: (item: MinedItem) => boolean): MinedItem[] =>
    (kind === 'instruction' ? standingInstructions(mined) : mined)
      .filter((item) => item.kind === kind && applies(item))
      .sort((a, b) => vouched(b) - vouched(a) || b.weight - a.weight)
      .slice(0, most)
      .sort((a, b) => a.turn - b.turn);
  const isPresent = (item: MinedItem): boolean => turns.has(item.turn) || isCarried(item);
  const item = (section: Section, text: string, from: MinedItem, fields: Partial<RubricItem>): RubricItem =>
    newItem(section, text, { id: from.id, tokens: tokenCost(from.text), turns: [from.turn, from.turn], ...fields });
  const isUnseen = ({ turn }: MinedItem): boolean => !summary && !turns.has(turn) && turn <= (compaction?.turn ?? 0);

  return [
    ...best('instruction', MOST.instructions, isPresent).map((each) =>
      item('keep', instructionText(each.text), each, { kind: 'instruction' }),
    ),
    ...best('dead-end', MOST.deadEnds, isPresent).map((each) => item('keep', deadEndText(each), each, { kind: 'dead-end' })),
    ...best('instruction', MOST.instructions, isUnseen).map((each) =>
      item('uncertain', instructionText(each.text), each, { kind: 'instruction', note: 'from before the last compaction' }),
    ),
    ...best('open', MOST.open, (each) => turns.has(each.turn) && each.turn < liveFrom).map((each) =>
      item('uncertain', `The loose end ${quoted(each.text, QUOTE_LENGTH * 0.75)}`, each, { note: 'it may since be settled' }),
    ),
  ];
}
