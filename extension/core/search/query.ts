// Turns whatever was typed into terms. Only letters and digits reach FTS5, so no query text is ever syntax.
import { findNamedTime, type NamedTime } from './dates.js';
import { ASKS_FOR_TIME, formsOf, STOP_WORDS, VAGUE_WORDS } from './english.js';
import { WEIGHTS } from './weights.js';
import { UNSPACED } from './word-parts.js';
import { openingsOf, spell, wordsOf, type Spelling, type Word } from './words.js';

export interface Term {
  /** Any one of these runs of words is a match. The first is what was typed. */
  forms: Spelling[][];
  weight: number;
  /** A passage without it is no hit. */
  required: boolean;
  /** Its last word is still being typed. */
  prefix: boolean;
}

export interface Query {
  terms: Term[];
  /** The query's words in order, to favour a passage that has them verbatim. */
  words: Word[];
  /** How the words that matter to this query open. */
  openings: Set<number>;
  /** The query in lower case when it has symbols that no word holds, as `c++` does. */
  literal: string | null;
  time: NamedTime | null;
  /** It names a time and no subject, as "what did we do last week" does. */
  onlyTime: boolean;
  asksForTime: boolean;
}

export interface QueryOptions {
  now: Date;
  /** The last word may be unfinished. */
  prefix?: boolean | undefined;
  /** Takes a quoted phrase or a lone identifier as its words, in any order. Where it stands alone, all are needed. */
  loose?: boolean;
}

const MOST_TERMS = 24;
const LONGEST_PHRASE = 40;
/** A shorter start belongs to too many words to look up in time. */
const SHORTEST_PREFIX = 3;
/** A part of an identifier says less than the identifier. */
const PART_WEIGHT = 0.4;
const VAGUE_STEMS = new Set(VAGUE_WORDS.map((word) => spell(word).stem));
const QUOTED = /"([^"]+)"|“([^”]+)”|「([^」]+)」|«([^»]+)»/g;
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, 'u');

export function parseQuery(typed: string, { now, prefix, loose = false }: QueryOptions): Query {
  const phrases = [...typed.matchAll(QUOTED)].map(([quoted]) => wordsOf(quoted)).filter((words) => words.length);
  const unquoted = typed.replace(QUOTED, ' ').replace(/\s+/g, ' ');
  const time = findNamedTime(unquoted, now);
  const rest = time ? unquoted.replace(time.text, ' ') : unquoted;
  const chunks = rest
    .replace(/(?<=\p{L})['’](s|t|d|m|re|ve|ll)\b/giu, ' ')
    .split(' ')
    .flatMap((chunk) => chunk.split(UNSPACED_RUN))
    .filter((chunk) => wordsOf(chunk).length);

  const alone = chunks.length === 1 && !phrases.length;
  const all = chunks.flatMap((chunk) => chunkTerms(chunk, alone, loose));
  const last = all.at(-1);
  if (prefix && last && /[\p{L}\p{N}]$/u.test(rest)) {
    last.prefix = (last.forms[0]?.map(({ plain }) => plain).join('').length ?? 0) >= SHORTEST_PREFIX;
  }
  const telling = all.filter((term) => !isStopWord(term) || (term.prefix && alone));
  const terms = [
    ...phrases.flatMap((words) => phraseTerms(words, loose, chunks.length > 0)),
    ...(telling.length || phrases.length || time ? telling : all),
  ];
  const onlyTime = Boolean(time) && terms.every(({ weight }) => weight === WEIGHTS.vagueWord);
  // The words of a date may be what is sought, as in "expires 2026-03-01".
  if (time && time.sessionsAgo === undefined) terms.push(termOf(wordsOf(time.text), WEIGHTS.timeWords));

  const literal = /[^\p{L}\p{N}\s"'?.,]/u.test(typed) ? typed.trim().toLowerCase() : null;
  const words = wordsOf(rest);
  const openings = openingsOf([...words, ...terms.flatMap(({ forms }) => forms.flat())]);
  return { terms: fewest(terms), words, openings, literal, time, onlyTime, asksForTime: ASKS_FOR_TIME.test(typed) };
}

const isStopWord = ({ forms: [words = []] }: Term): boolean =>
  words.length === 1 && STOP_WORDS.has(words[0]?.plain ?? '');

function termOf(words: Word[], weight = 1): Term {
  const forms: Spelling[][] = [words.slice(0, LONGEST_PHRASE)];
  if (words.some(({ whole }) => whole)) forms.push(unsplit(words.slice(0, LONGEST_PHRASE)));
  return { forms, weight, required: false, prefix: false };
}

/** With each camelCase word in one piece, as the engram's `text` column has it. */
function unsplit(words: Word[]): Spelling[] {
  let covered = 0;
  return words.flatMap((word) => {
    if (word.start < covered) return [];
    covered = word.whole?.end ?? word.end;
    return [word.whole ?? word];
  });
}

function phraseTerms(words: Word[], loose: boolean, inSentence: boolean): Term[] {
  if (!loose) return [{ ...termOf(words), required: true }];
  if (!inSentence) return requiredWords(words);
  return words.map((word) => wordTerm(word)).filter((term) => !isStopWord(term));
}

const requiredWords = (words: Word[]): Term[] => words.map((word) => ({ ...wordTerm(word), required: true }));

function wordTerm({ plain, stem }: Word, weight = 1): Term {
  if (formsOf(plain).some((form) => VAGUE_STEMS.has(spell(form).stem))) weight *= WEIGHTS.vagueWord;
  const others = formsOf(plain).filter((form) => form !== plain);
  return { forms: [[{ plain, stem }], ...others.map((form) => [spell(form)])], weight, required: false, prefix: false };
}

function chunkTerms(chunk: string, alone: boolean, loose: boolean): Term[] {
  const words = wordsOf(chunk);
  if (words.length === 1) return words.map((word) => wordTerm(word));
  // Without spaces there is no telling where words end; pairs of letters stand in for them.
  if (UNSPACED_RUN.test(chunk)) return words.slice(1).map((_, at) => termOf(words.slice(at, at + 2)));
  if (alone && loose) return requiredWords(words);

  const whole = termOf(words);
  // `max_retries` also finds `maxretries`, and `e-mail` finds `email`.
  if (/^\W*[a-z]+([_-][a-z]+)+\W*$/i.test(chunk)) whole.forms.push([spell(words.map(({ plain }) => plain).join(''))]);
  const fileName = wordsOf(/[/\\]([^/\\]+\.\w+)[^/\\]*$/.exec(chunk)?.[1] ?? '');
  const lesser = fileName.length ? [termOf(fileName, 2 * PART_WEIGHT)] : [];
  return [...lesser, ...(alone ? [] : words.map((word) => wordTerm(word, PART_WEIGHT))), whole];
}

/** Each term once, in the query's order; of too many, the weightiest. */
function fewest(terms: Term[]): Term[] {
  const byWords = new Map<string, Term>();
  for (const term of terms) {
    const key = term.forms[0]?.map(({ stem }) => stem).join(' ') ?? '';
    const earlier = byWords.get(key);
    if (!earlier || (!earlier.required && term.weight >= earlier.weight)) byWords.set(key, term);
  }
  const distinct = [...byWords.values()];
  const kept = new Set([...distinct].sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS));
  return distinct.filter((term) => kept.has(term));
}
