// What a summary loses most often: the user's rules, what was ruled out, and what was put off.
import type { MinedItem } from '../mining/item.js';
import type { Cue } from '../mining/lexicon/cues.js';
import { says } from '../mining/prose/passage.js';
import { splitSentences } from '../mining/prose/plain.js';
import { readWording } from '../mining/prose/wording.js';
import { tokenCost } from '../text/tokens.js';
import { RUBRIC_COMMAND, turnsOf, type InContext } from './in-context.js';
import { quoted } from './inert.js';
import type { RubricItem } from './rubric.js';
import { newItem, type Section } from './sections.js';
import { readSummary } from './survival.js';
import { asksForAction } from './warnings.js';

const MOST = { instructions: 5, deadEnds: 3, doubtful: 3 };
/** In passages. */
const LONG_PROMPT = 6;
/** Makes a rule of what would else be a request. */
const LASTING =
  /\b(?:always|never|from now on|going forward|as (?:you|we) go|(?:every|each) time|whenever|before (?:you|each|every)|after (?:each|every))\b/i;
const QUOTE_LENGTH = 240;

const vouched = ({ pinned, verdict }: MinedItem): number => Number(Boolean(pinned || verdict));

/** The user's rules, without the one-time requests that were typed in the same breath: a host might do those again. */
export function standingInstructions(mined: MinedItem[]): MinedItem[] {
  const isRequest = (clause: string): boolean =>
    !LASTING.test(clause) && (asksForAction(clause.replace(/^and /, '')) || /^(?:yes|ok|okay),?$/i.test(clause));
  return mined.flatMap((item) => {
    if (item.kind !== 'instruction' || RUBRIC_COMMAND.test(item.text)) return [];
    if (vouched(item)) return item;
    const clauses = item.text.split(/(?<=[.!?,;]) /);
    const start = clauses.findIndex((clause) => !isRequest(clause));
    const end = clauses.findLastIndex((clause) => !isRequest(clause));
    const text = clauses
      .slice(start, end + 1)
      .join(' ')
      .replace(/^and |[,;]$/g, '');
    return start >= 0 && saysInSentence(text, 'standing', 'wish', 'objects') ? { ...item, text } : [];
  });
}

const saysInSentence = (text: string, ...cues: Cue[]): boolean =>
  splitSentences(text).some((sentence) => says(readWording(sentence), ...cues));

const isWhole = ({ text, approach = text, outcome = text, verdict }: MinedItem): boolean =>
  Boolean(verdict) || [approach, outcome].every((part) => readWording(part).terms.length >= 2);

/** The weightiest, in the order in which they were said. */
const best = (items: MinedItem[], most: number): MinedItem[] =>
  items
    .toSorted((a, b) => vouched(b) - vouched(a) || b.weight - a.weight)
    .slice(0, most)
    .sort((a, b) => a.turn - b.turn);

const itemOf = (from: MinedItem, section: Section, text: string, fields: Partial<RubricItem>): RubricItem =>
  newItem(section, text, { id: from.id, tokens: tokenCost(from.text), turns: [from.turn, from.turn], ...fields });

export const instructionText = (text: string): string => `The user’s words ${quoted(text, 340)}`;

function deadEndText({ text, approach = text, outcome = text }: MinedItem): string {
  return approach === outcome
    ? `The dead end ${quoted(text, QUOTE_LENGTH)}`
    : `The dead end ${quoted(approach, QUOTE_LENGTH * 0.6)}, which ended in ${quoted(outcome, QUOTE_LENGTH * 0.6)}`;
}

/** `liveFrom` is the first turn of the live threads. */
export function itemsFromMined(
  mined: MinedItem[],
  { exchanges, compaction }: InContext,
  liveFrom: number,
): RubricItem[] {
  const turns = new Set(exchanges.flatMap(turnsOf).map(({ index }) => index));
  const summary = compaction?.summary ? readSummary(compaction.summary) : null;
  const isEarlier = ({ turn }: MinedItem): boolean => !turns.has(turn) && turn <= (compaction?.turn ?? 0);
  const isPresent = (item: MinedItem): boolean =>
    turns.has(item.turn) || (isEarlier(item) && Boolean(summary?.states(item.approach ?? item.text)));

  /** A wish, or a line of a long review, may have been about its own thread alone. */
  const doubtAbout = (rule: MinedItem): string => {
    if (!isPresent(rule)) return 'from before the last compaction';
    const passages = exchanges.find(({ prompt }) => prompt?.index === rule.turn)?.typed.length ?? 0;
    const stands = saysInSentence(rule.text, 'standing') && (passages <= LONG_PROMPT || rule.turn === 1);
    return vouched(rule) || stands || rule.turn >= liveFrom ? '' : 'it may have held only for its thread';
  };
  const rules = standingInstructions(mined).filter((rule) => isPresent(rule) || (!summary && isEarlier(rule)));
  const deadEnds = mined.filter((each) => each.kind === 'dead-end' && isPresent(each) && isWhole(each));
  const looseEnds = mined.filter(({ kind, turn }) => kind === 'open' && turns.has(turn) && turn < liveFrom);

  return [
    ...best(
      rules.filter((rule) => !doubtAbout(rule)),
      MOST.instructions,
    ).map((rule) => itemOf(rule, 'keep', instructionText(rule.text), { kind: 'instruction' })),
    ...best(deadEnds, MOST.deadEnds).map((each) => itemOf(each, 'keep', deadEndText(each), { kind: 'dead-end' })),
    ...best(rules.filter(doubtAbout), MOST.doubtful).map((rule) =>
      itemOf(rule, 'uncertain', instructionText(rule.text), { kind: 'instruction', note: doubtAbout(rule) }),
    ),
    ...best(looseEnds, MOST.doubtful).map((each) =>
      itemOf(each, 'uncertain', `The loose end ${quoted(each.text, QUOTE_LENGTH * 0.75)}`, {
        note: 'it may since be settled',
      }),
    ),
  ];
}
