// Reads the one-line forms in which agents write dead ends, decisions and procedures.
import { Refusal } from '../refusal.js';

/** From the surest to the weakest. */
const SEPARATORS = [
  /\s(?:—|–|->|→|=>)\s|,?\s(?:because|but)\s|(?<!^\w+):\s|：/i,
  /:\s|\s--?\s|;\s|,?\ssince\s/,
  /\s(?=\(|(?:failed|broke|did not|didn't|does not|doesn't)\b)/,
  /\.\s|。|,\s/,
];

/** "X, because Y" as X and Y. The detail is empty when the entry gives none. */
export function splitEntry(entry: string): { head: string; detail: string } {
  const outsideCode = entry.replace(/`[^`]*`/g, (code) => 'x'.repeat(code.length));
  const cut = SEPARATORS.map((separator) => separator.exec(outsideCode)).find((match) => match?.index);
  if (!cut) return { head: entry, detail: '' };
  return { head: entry.slice(0, cut.index).trim(), detail: entry.slice(cut.index + cut[0].length).trim() };
}

/** An entry of a checkpoint is retired by striking it through. */
export const isStruck = (entry: string): boolean => /^~~[^]+~~$/.test(entry);
export const strike = (entry: string): string => (isStruck(entry) ? entry : `~~${entry}~~`);
export const unstrike = (entry: string): string => (isStruck(entry) ? entry.slice(2, -2) : entry);

const PROCEDURE_FIELD = /(?:^|\|)\s*(route|trap|verify|layer|scope|evidence)\s*:/i;

export const looksLikeProcedure = (text: string): boolean => /^\s*route\s*:[^]*\|\s*trap\s*:/i.test(text);

/** Reads "route: … | trap: … | verify: …". A `|` that no field name follows is part of the text, as in a pipeline. */
export function parseProcedure(text: string): Record<string, string> & { route: string; trap: string } {
  const [, ...parts] = text.split(PROCEDURE_FIELD);
  const fields: Record<string, string> = {};
  for (let at = 0; at < parts.length; at += 2) fields[parts[at]?.toLowerCase() ?? ''] = parts[at + 1]?.trim() ?? '';
  const { route, trap } = fields;
  if (route && trap) return { ...fields, route, trap };
  throw new Refusal(
    'invalid_procedure',
    `A procedure needs a ${route ? 'trap' : 'route'}. Write "route: what to do | trap: what goes wrong otherwise". With no trap it is a convention, which belongs in the project's docs.`,
  );
}
