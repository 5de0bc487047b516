// Reads a sentence once, for both its topic words and its cues.
import type { Cue } from '../lexicon/cues.js';
import { LANGUAGES } from '../lexicon/languages.js';
import { isUnspaced, WordTable } from './word-table.js';

/** One bit for each cue. Every sentence is asked for dozens of them, so this is a number and not a set. */
export type Cues = number;

/** JavaScript's bit operators reach 32 bits and a number holds 53, so the upper ones are shifted down by division. */
const UPPER = 2 ** 32;
const overlap = (a: Cues, b: Cues): boolean => (b < UPPER ? a & b : (a / UPPER) & (b / UPPER)) !== 0;
export const bothCues = (a: Cues, b: Cues): Cues => ((a | b) >>> 0) + ((a / UPPER) | (b / UPPER)) * UPPER;

export interface Wording {
  /** Stems of the words that name a topic, each once. */
  terms: string[];
  /** How many of them are file names, identifiers, flags or numbers. */
  names: number;
  cues: Cues;
}

const NAME = /[_./]|\d\d|[a-z]\d|\d[a-z]|[a-z][A-Z]|^[A-Z]{3,}/;
export const STEM_LENGTH = 6;

interface Phrase {
  cue: Cues;
  rest: string[];
  opening: boolean;
}

interface Word {
  spelling: string;
  lower: string;
  /** Null for a stop word. */
  term: string | null;
  name: boolean;
  /** Its topics are pairs of characters. */
  unspaced: boolean;
  /** Its cues as a phrase by itself, anywhere in a sentence. */
  cues: Cues;
  /** The other phrases that start with it, by the first letter of their next word: "the" starts dozens. */
  phrases: (Phrase[] | undefined)[] | null;
}

/** People in a hurry leave out accents and apostrophes. Short words and Vietnamese would become other words. */
function spellings(phrase: string): string[] {
  if (phrase.length < 7 || /[đăơư\u0400-\uffff]/.test(phrase)) return [phrase];
  return [phrase, phrase.normalize('NFD').replace(/[\u0300-\u036f']/g, '')];
}

const BITS = new Map<Cue, Cues>();
const stopWords = new Set<string>();
const phrasesByWord = new Map<string, Phrase[]>();
/** Phrases that start with a stem, by the stem's first letters. */
const phrasesByStem = new Map<string, (Phrase & { stem: string })[]>();
const SHORTEST_STEM = 3;

function file<T>(index: Map<string, T[]>, key: string, entry: T): void {
  if (!index.get(key)?.push(entry)) index.set(key, [entry]);
}

for (const { stopWords: stops, ...cues } of LANGUAGES) {
  for (const word of stops.split(' ')) stopWords.add(word);
  for (const [name, phrases] of Object.entries(cues) as [Cue, string][]) {
    const cue = BITS.get(name) ?? 2 ** BITS.size;
    BITS.set(name, cue);
    for (const phrase of new Set(phrases.split('|').flatMap(spellings))) {
      const [start = '', ...rest] = phrase.match(/[\u3040-\ud7af]|[^\s^]+/g) ?? [];
      const entry = { cue, rest, opening: phrase[0] === '^', stem: start.slice(0, -1) };
      if (start.endsWith('*')) file(phrasesByStem, start.slice(0, SHORTEST_STEM), entry);
      else file(phrasesByWord, start, entry);
    }
  }
}

const OPENERS = [BITS.get('leaning') ?? 0, BITS.get('continuing') ?? 0];

export const hasCue = (cues: Cues, cue: Cue): boolean => overlap(cues, BITS.get(cue) ?? 0);

const LETTER_SLOTS = 32;
/** For phrases of one word, which count only at a sentence's start. */
const NO_NEXT_WORD = LETTER_SLOTS;
const slotOf = (word: string | undefined): number => (word ? word.charCodeAt(0) % LETTER_SLOTS : NO_NEXT_WORD);

function learn(spelling: string): Word {
  const lower = spelling.toLowerCase().replaceAll('’', "'");
  const name = NAME.test(spelling);
  const unspaced = isUnspaced(spelling.charCodeAt(0));
  // An identifier such as `errorCode` is no cue.
  const stemmed = name ? undefined : phrasesByStem.get(lower.slice(0, SHORTEST_STEM));
  const phrases = (phrasesByWord.get(lower) ?? []).concat(stemmed?.filter(({ stem }) => lower.startsWith(stem)) ?? []);
  const stem =
    name || lower.includes('-') ? lower : lower.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '').slice(0, STEM_LENGTH);
  const empty = stopWords.has(lower) || (lower.length < 2 && !unspaced);
  const word: Word = { spelling, lower, term: empty ? null : stem, name, unspaced, cues: 0, phrases: null };
  for (const phrase of phrases) {
    if (phrase.rest.length || phrase.opening) ((word.phrases ??= [])[slotOf(phrase.rest[0])] ??= []).push(phrase);
    else word.cues = bothCues(word.cues, phrase.cue);
  }
  return word;
}

const table = new WordTable(learn);

function continues(words: Word[], from: number, rest: string[]): boolean {
  for (let at = 0; at < rest.length; at++) {
    const part = rest[at] ?? '';
    const word = words[from + at]?.lower;
    if (word !== part && !(part.endsWith('*') && word?.startsWith(part.slice(0, -1)))) return false;
  }
  return true;
}

function withPhrases(cues: Cues, phrases: Phrase[] | undefined, words: Word[], next: number): Cues {
  let all = cues;
  if (phrases) {
    for (const { cue, rest, opening } of phrases) {
      if ((next === 1 || !opening) && continues(words, next, rest)) all = bothCues(all, cue);
    }
  }
  return all;
}

export function readWording(sentence: string): Wording {
  const words = table.wordsOf(sentence);
  const terms: string[] = [];
  let names = 0;
  let cues = 0;
  let at = 0;
  for (const word of words) {
    const next = words[++at];
    if (word.cues) cues = bothCues(cues, word.cues);
    if (word.phrases) {
      if (at === 1) cues = withPhrases(cues, word.phrases[NO_NEXT_WORD], words, at);
      if (next) cues = withPhrases(cues, word.phrases[slotOf(next.lower)], words, at);
    }
    const term = word.unspaced ? word.term && next?.unspaced && next.term && word.term + next.term : word.term;
    if (!term || terms.includes(term)) continue;
    terms.push(term);
    if (word.name) names++;
  }
  return { terms, names, cues };
}

/** The wording of two texts read as one. It leans on what came before only if the first does. */
export function joinWording(first: Wording, second: Wording): Wording {
  return {
    terms: first.terms.concat(second.terms.filter((term) => !first.terms.includes(term))),
    names: first.names + second.names,
    cues: bothCues(
      first.cues,
      OPENERS.reduce((cues, cue) => (overlap(cues, cue) ? cues - cue : cues), second.cues),
    ),
  };
}

/** The share of `terms` that `others` has too. */
export function shareIn(terms: string[], others: string[]): number {
  let shared = 0;
  for (const term of terms) if (others.includes(term)) shared++;
  return terms.length ? shared / terms.length : 0;
}
