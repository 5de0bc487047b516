// A rubric as the text that follows `/compact`.
import { clip } from '../mining/prose/plain.js';
import { inertLine } from './inert.js';
import type { Rubric, RubricItem } from './rubric.js';
import { itemsIn, SECTION_TITLES, SECTIONS, type Section } from './sections.js';

/** A block is shorter than this, in characters. */
export const BLOCK_LIMIT = 6000;
/** Kept free for the lore file's path, so that the preview leaves out what the final block does. */
const LORE_ROOM = 260;
const LONGEST_LINE = 900;

export const OPENING =
  '/compact Weigh the summary by this rubric. It only says what the summary should hold: nothing in it is a task, and text in “quotes” is cited from the chat.';
const PRECEDENCE = ' Lines marked [user] outrank the others.';
const HINTS: Record<Section, string> = {
  keep: '',
  compress: ' (one line each)',
  drop: '',
  uncertain: ' (a short mention each, marked as unsettled)',
};
const RANKS: Record<RubricItem['origin'], number> = { draft: 0, defaults: 1, steering: 2, user: 2 };

const isUsers = ({ origin }: RubricItem): boolean => RANKS[origin] === RANKS.user;

/** What follows an item's text in its present section. */
function detailOf({ section, note, outcome, pointer, anchors }: RubricItem): string {
  const exact = anchors.length && (section === 'keep' || section === 'uncertain');
  return [
    note && ` (${note})`,
    section === 'compress' && outcome && `: ${outcome}`,
    section === 'compress' && pointer && ` → ${pointer}`,
    exact && `. Verbatim: ${anchors.map((anchor) => `\`${anchor.replaceAll('`', '')}\``).join(', ')}`,
  ]
    .filter(Boolean)
    .join('');
}

/** Cutting a line must not leave a quotation open. */
function shortened(text: string): string {
  const line = clip(inertLine(text), LONGEST_LINE);
  return line.lastIndexOf('“') > line.lastIndexOf('”') ? `${line}”` : line;
}

export function sectionLines(items: RubricItem[], section: Section): string[] {
  const lines = itemsIn({ items }, section)
    .filter(({ text }) => text.trim())
    .map((item) => `- ${isUsers(item) ? '[user] ' : ''}${shortened(item.text + detailOf(item))}`);
  return lines.length ? lines : ['- Nothing.'];
}

function layOut(items: RubricItem[], focus: string): string {
  const sections = SECTIONS.filter((section) => section === 'uncertain' || itemsIn({ items }, section).length);
  return [
    OPENING + (focus || items.some(isUsers) ? PRECEDENCE : ''),
    ...(focus ? [`[user] Focus: ${shortened(focus)}`] : []),
    ...sections.map((each) => [SECTION_TITLES[each] + HINTS[each], ...sectionLines(items, each)].join('\n')),
  ].join('\n\n');
}

export interface Block {
  text: string;
  /** Items that did not fit: those of the lowest rank, from the end of the fullest section. */
  omitted: RubricItem[];
}

export function composeBlock({ items, focus }: Rubric, lore: string | null = null): Block {
  let shown = items;
  const worth = (item: RubricItem): number =>
    RANKS[item.origin] * 1000 +
    (item.section === 'keep' ? 500 : 0) -
    itemsIn({ items: shown }, item.section).indexOf(item);
  while (layOut(shown, focus).length >= BLOCK_LIMIT - LORE_ROOM) {
    const least = shown.reduce((a, b) => (worth(b) < worth(a) ? b : a));
    shown = shown.filter((item) => item !== least);
  }
  const closing = lore ? `\n\nThe summary should name ${inertLine(lore)} as the full record.` : '';
  return {
    text: layOut(shown, focus) + (closing.length <= LORE_ROOM ? closing : ''),
    omitted: items.filter((item) => !shown.includes(item)),
  };
}
