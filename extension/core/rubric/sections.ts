import { shortHash } from '../text/hash.js';
import type { Rubric, RubricItem } from './rubric.js';

export const SECTIONS = ['keep', 'compress', 'drop', 'uncertain'] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_TITLES: Record<Section, string> = {
  keep: 'KEEP IN FULL',
  compress: 'COMPRESS + POINT',
  drop: 'DROP',
  uncertain: 'UNCERTAIN',
};

export const MOST_IN_SECTION = 10;
/** What a stored item can hold. */
export const LONGEST_FIELD = 4000;
export const LONGEST_ANCHOR = 200;
export const MOST_ANCHORS = 40;

export const itemsIn = <Item extends RubricItem>({ items }: { items: Item[] }, section: Section): Item[] =>
  items.filter((item) => item.section === section);

export function newItem(section: Section, text: string, fields: Partial<RubricItem> = {}): RubricItem {
  const blank = { note: '', outcome: '', pointer: '', anchors: [], tokens: 0, turns: null };
  return { id: shortHash(section + text), section, kind: 'other', origin: 'draft', text, ...blank, ...fields };
}

export function inSection<Item extends RubricItem>(item: Item, section: Section, origin: RubricItem['origin']): Item {
  return { ...item, section, origin, note: section === item.section ? item.note : '' };
}

/** Puts an item in `section`, in front of the item `before`, or else last. */
export function moveItem(rubric: Rubric, id: string, section: Section, before?: string): Rubric {
  const item = rubric.items.find((each) => each.id === id);
  if (!item || id === before) return rubric;
  const others = rubric.items.filter((each) => each !== item);
  const at = others.findIndex((each) => each.id === before);
  const moved = section === item.section ? item : inSection(item, section, 'user');
  return { ...rubric, items: others.toSpliced(at < 0 ? others.length : at, 0, moved) };
}
