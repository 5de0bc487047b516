import { ACTIONS, OPPOSITES } from './vocabulary/actions.js';
import { EUROPEAN, TRANSLATIONS } from './vocabulary/common.js';
import { RIVALS, THINGS } from './vocabulary/things.js';
import { prepare, wordsOf } from './words.js';

const LONGEST_PHRASE = 4;

export interface Sense {
  meanings: string[];
  /** For a product or technique that has rivals: what they all are, and which one this is. */
  rival?: { family: string; name: string };
}

const senses = new Map<string, Sense>();
export const opposites = new Map<string, string>();

const linesOf = (text: string): string[] => text.trim().split('\n');
const keyOf = (phrase: string): string =>
  wordsOf(prepare(phrase))
    .map(({ stem }) => stem)
    .join(' ');

function senseFor(phrase: string): Sense {
  const key = keyOf(phrase);
  const sense = senses.get(key) ?? { meanings: [] };
  senses.set(key, sense);
  return sense;
}

function define(line: string): string {
  const entries = line.split(/[,:] /);
  const meaning = entries[0] ?? '';
  for (const entry of entries) senseFor(entry).meanings.push(meaning);
  return meaning;
}

for (const line of linesOf(OPPOSITES)) {
  const [one = '', other = ''] = line.split(' | ').map(define);
  opposites.set(one, other).set(other, one);
}
[ACTIONS, THINGS, TRANSLATIONS, EUROPEAN].flatMap(linesOf).forEach(define);
for (const line of linesOf(RIVALS)) {
  const [family = '', ...names] = line.split(/[,:] /);
  for (const name of names) {
    const sense = senseFor(name);
    sense.rival = { family, name };
  }
}

/** The longest known phrase that starts at `stems[at]`. */
export function phraseAt(stems: string[], at: number): { sense: Sense; length: number } | null {
  for (let length = Math.min(LONGEST_PHRASE, stems.length - at); length > 0; length--) {
    const sense = senses.get(stems.slice(at, at + length).join(' '));
    if (sense) return { sense, length };
  }
  return null;
}
