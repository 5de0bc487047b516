import * as z from 'zod';
import { entriesOf, entryLine, entrySchema, hanging, TITLES } from './entries.js';
import { SECTIONS, type LinkState } from './state.js';

export const changeSchema = z.object({
  section: z.enum(SECTIONS),
  /** Null for an addition. */
  before: entrySchema.nullable(),
  after: entrySchema,
});
export type Change = z.infer<typeof changeSchema>;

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
    .map(hanging)
    .join('\n');
}
