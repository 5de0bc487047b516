import { entriesOf, entryLine, TITLES, type Entry } from './entries.js';
import { SECTIONS, type LinkState, type Section } from './state.js';

export interface Change {
  section: Section;
  /** Null for an addition. */
  before: Entry | null;
  after: Entry;
}

/** No operation removes or reorders, so an entry's place identifies it. */
export function diffStates(earlier: LinkState | undefined, later: LinkState): Change[] {
  return SECTIONS.flatMap((section) => {
    const old = entriesOf(earlier ?? {}, section);
    return entriesOf(later, section)
      .map((after, at) => ({ section, before: old[at] ?? null, after }))
      .filter(({ before, after }) => !before || entryLine(before) !== entryLine(after));
  });
}

export function renderChanges(changes: Change[]): string {
  return changes
    .flatMap(({ section, before, after }) => [
      ...(before ? [`- ${TITLES[section]}: ${entryLine(before)}`] : []),
      `+ ${TITLES[section]}: ${entryLine(after)}`,
    ])
    .join('\n');
}
