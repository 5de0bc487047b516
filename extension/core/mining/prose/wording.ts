// Reads a sentence once, for both its topic words and its cues.
import type { Cue } from '../lexicon/cues.js';
import { LANGUAGES } from '../lexicon/languages.js';

export interface Wording {
  /** Stems of the words that name a topic, each once. */
  terms: string[];
  /** How many of them are file names, identifiers, flags or numbers. */
  names: number;
  cues: Set<Cue>;
}

// Chinese, Japanese and Korean are read a character at a time, and their topics are pairs of characters.
const WORD = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|[\w\u00c0-\u1fff]+(?:['’./-][\w\u00c0-\u1fff]+)*/g;
const UNSPACED = /^[\u3040-\ud7af]/;
const NAME = /[_./]|\d\d|[a-z]\d|\d[a-z]|[a-z][A-Z]|^[A-Z]{3,}/;
const STEM_LENGTH = 6;
const KNOWN_WORDS_LIMIT = 200_000;

interface Phrase {
  cue: Cue;
  rest: string[];
  opening: boolean;
}

interface Word {
  lower: string;
  /** Null for a stop word. */
  term: string | null;
  name: boolean;
  unspaced: boolean;
  /** The phrases that start with this word. */
  phrases: Phrase[];
}

/** People in a hurry leave out accents and apostrophes. Short words and Vietnamese would become other words. */
function spellings(phrase: string): string[] {
  if (phrase.length < 7 || /[đăơư\u0400-\uffff]/.test(phrase)) return [phrase];
  return [phrase, phrase.normalize('NFD').replace(/[\u0300-\u036f']/g, '')];
}

const phrasesByStart = new Map<string, Phrase[]>();
const stopWords = new Set<string>();
for (const { stopWords: stops, ...cues } of LANGUAGES) {
  for (const word of stops.split(' ')) stopWords.add(word);
  for (const [cue, phrases] of Object.entries(cues) as [Cue, string][]) {
    for (const phrase of new Set(phrases.split('|').flatMap(spellings))) {
      const [start = '', ...rest] = phrase.match(/[\u3040-\ud7af]|[^\s^]+/g) ?? [];
      phrasesByStart.set(start, [...(phrasesByStart.get(start) ?? []), { cue, rest, opening: phrase[0] === '^' }]);
    }
  }
}

const known = new Map<string, Word>();

function lookUp(spelling: string): Word {
  const found = known.get(spelling);
  if (found) return found;
  const lower = spelling.toLowerCase().replaceAll('’', "'");
  const name = NAME.test(spelling);
  const unspaced = UNSPACED.test(lower);
  const phrases = [...(phrasesByStart.get(lower) ?? [])];
  // An identifier such as `errorCode` is no cue.
  const stems = name ? 0 : Math.min(lower.length, 14);
  for (let length = 3; length <= stems; length++)
    phrases.push(...(phrasesByStart.get(`${lower.slice(0, length)}*`) ?? []));
  const stem =
    name || lower.includes('-') ? lower : lower.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '').slice(0, STEM_LENGTH);
  const empty = stopWords.has(lower) || (lower.length < 2 && !unspaced);
  const word = { lower, term: empty ? null : stem, name, unspaced, phrases };
  if (known.size >= KNOWN_WORDS_LIMIT) known.clear();
  known.set(spelling, word);
  return word;
}

function continues(words: Word[], from: number, rest: string[]): boolean {
  return rest.every((part, at) => {
    const word = words[from + at]?.lower;
    return part.endsWith('*') ? word?.startsWith(part.slice(0, -1)) : word === part;
  });
}

export function readWording(sentence: string): Wording {
  const words = (sentence.match(WORD) ?? []).map(lookUp);
  const terms = new Set<string>();
  const cues = new Set<Cue>();
  let names = 0;
  words.forEach(({ term, name, unspaced, phrases }, at) => {
    for (const { cue, rest, opening } of phrases) {
      if ((at === 0 || !opening) && continues(words, at + 1, rest)) cues.add(cue);
    }
    if (term === null) return;
    if (name && !terms.has(term)) names++;
    const next = words[at + 1];
    if (!unspaced) terms.add(term);
    else if (next?.unspaced && next.term) terms.add(term + next.term);
  });
  return { terms: [...terms], names, cues };
}

/** The wording of two texts read as one. It leans on what came before only if the first does. */
export function joinWording(first: Wording, second: Wording): Wording {
  const cues = new Set([...first.cues, ...second.cues]);
  if (!first.cues.has('leaning')) cues.delete('leaning');
  return { terms: [...new Set([...first.terms, ...second.terms])], names: first.names + second.names, cues };
}

/** The share of `terms` that `others` has too. */
export function shareIn(terms: string[], others: ReadonlySet<string>): number {
  let shared = 0;
  for (const term of terms) if (others.has(term)) shared++;
  return terms.length ? shared / terms.length : 0;
}
