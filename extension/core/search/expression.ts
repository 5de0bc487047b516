// Writes terms as FTS5 expressions.
import type { Term } from './query.js';

/** The index holds stems, so "configura" must also try "configur". No English ending is longer than this. */
const LONGEST_ENDING = 6;
const SHORTEST_STEM = 3;

export const quote = (text: string): string => `"${text.replaceAll('"', ' ')}"`;
export const anyOf = (expressions: string[]): string => `(${expressions.join(' OR ')})`;
export const allOf = (expressions: string[]): string => `(${expressions.join(' AND ')})`;

export function expressionOf({ forms, prefix }: Term): string {
  const phrases = forms.map((words) => words.map(({ plain }) => plain).join(' '));
  if (!prefix) return anyOf(phrases.map(quote));
  const [typed = ''] = phrases;
  const room = Math.min(LONGEST_ENDING, typed.length - typed.lastIndexOf(' ') - 1 - SHORTEST_STEM);
  const stems = Array.from({ length: Math.max(room, 0) }, (_, cut) => quote(typed.slice(0, -1 - cut)));
  return anyOf([...phrases.map((phrase) => `${quote(phrase)}*`), ...stems]);
}
