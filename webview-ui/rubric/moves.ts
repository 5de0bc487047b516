// Where a key takes an item.
import type { Rubric, RubricItem } from '../../extension/core/rubric/rubric.js';
import { itemsIn, SECTIONS, type Section } from '../../extension/core/rubric/sections.js';

export interface Place {
  section: Section;
  /** The item to stand in front of. None: the section's end. */
  before?: string;
}

/** One step up or down, which at a section's edge leads into the next. */
function step(rubric: Rubric, item: RubricItem, by: 1 | -1): Place | undefined {
  const siblings = itemsIn(rubric, item.section);
  const at = siblings.indexOf(item);
  if (siblings[at + by]) return { section: item.section, before: siblings[by > 0 ? at + 2 : at - 1]?.id };
  const section = SECTIONS[SECTIONS.indexOf(item.section) + by];
  return section && { section, before: by > 0 ? itemsIn(rubric, section)[0]?.id : undefined };
}

export function placeForKey(
  { key, altKey, ctrlKey, metaKey }: KeyboardEvent,
  rubric: Rubric,
  item: RubricItem,
): Place | undefined {
  if (ctrlKey || metaKey) return undefined;
  if (altKey)
    return key === 'ArrowUp' || key === 'ArrowDown' ? step(rubric, item, key === 'ArrowUp' ? -1 : 1) : undefined;
  const section = SECTIONS[Number(key) - 1];
  return section && section !== item.section ? { section } : undefined;
}
