import { leftSpans, meansSpans, numericDirection, placeSpans, purposeSpans, type Span } from './clauses.js';
import { phraseAt, type Sense } from './thesaurus.js';
import { STOP_WORDS, WEAK_WORDS } from './vocabulary/common.js';
import { prepare, stemOf, wordsOf, type Word } from './words.js';

export interface Term extends Sense {
  text: string;
  stem: string;
  /** The term run together with each neighbour, so that "day js" meets "dayjs". */
  joined: string[];
  weight: number;
  /** It names the problem, not the approach. */
  purpose: boolean;
  /** It is removed or moved away from. */
  left: boolean;
  /** It names what the change is made with. */
  means: boolean;
}

const LONGEST_TEXT = 2000;
const stopWords = new Set(STOP_WORDS);
const weakStems = new Set(WEAK_WORDS.map(stemOf));
const WEIGHT = { number: 0.2, weak: 0.4, plain: 1, product: 1.4 };
/** What a word counts for when it only says where the change is made. */
const IN_PLACE = 0.4;

export function termsOf(source: string): Term[] {
  const text = prepare(source.slice(0, LONGEST_TEXT));
  const words = wordsOf(text);
  const stems = words.map(({ stem }) => stem);
  const [purpose, left] = [purposeSpans(text), leftSpans(text)];
  const [places, means] = [placeSpans(text), meansSpans(text)];
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const { sense, length } = phraseAt(stems, at) ?? { sense: { meanings: [] }, length: 1 };
    const phrase = words.slice(at, at + length);
    const telling = phrase.filter((word) => !stopWords.has(word.text));
    const kept = telling.length || length === 1 ? telling : phrase.slice(0, 1);
    for (const word of kept) {
      const place = words.indexOf(word, at);
      terms.push({
        ...sense,
        text: length > 1 && word.parts === 1 ? phrase.map((part) => part.text).join(' ') : word.text,
        stem: word.stem,
        joined: [joinedStem(words[place - 1], word), joinedStem(word, words[place + 1])].filter(Boolean),
        weight:
          (weightOf(word, sense, length > 1) * (within(places, word) ? IN_PLACE : 1)) /
          Math.sqrt(Math.max(word.parts, kept.length)),
        purpose: within(purpose, word),
        left: within(left, word),
        means: within(means, word),
      });
    }
    at += length;
  }
  const direction = numericDirection(text);
  if (direction) terms.push(impliedTerm(direction));
  // A text that names only a problem is all that there is to compare.
  return terms.some((term) => !term.purpose) ? terms : terms.map((term) => ({ ...term, purpose: false }));
}

const within = (spans: Span[], { at }: Word): boolean => spans.some(([start, end]) => at >= start && at < end);
const joinedStem = (first?: Word, second?: Word): string => (first && second ? stemOf(first.text + second.text) : '');

function weightOf({ text, stem }: Word, { rival, meanings }: Sense, inPhrase: boolean): number {
  if (/^\d+$|^[a-z]$/.test(text)) return WEIGHT.number;
  if (rival) return WEIGHT.product;
  const weak = weakStems.has(stem) || meanings.includes('enable') || meanings.includes('disable');
  return weak && !inPhrase ? WEIGHT.weak : WEIGHT.plain;
}

function impliedTerm(meaning: string): Term {
  const stem = stemOf(meaning);
  return {
    text: meaning,
    stem,
    meanings: [meaning],
    joined: [],
    weight: WEIGHT.weak,
    purpose: false,
    left: false,
    means: false,
  };
}

/** From 0 (unrelated) to 1 (forms of one word). */
export function likeness(a: Term, b: Term): number {
  if (a.stem === b.stem || a.joined.includes(b.stem) || b.joined.includes(a.stem)) return 1;
  if (a.meanings.some((meaning) => b.meanings.includes(meaning))) return 0.85;
  if (shareRoot(a.stem, b.stem)) return 0.75;
  const isKindOf = (one: Term, other: Term): boolean => other.meanings.includes(one.rival?.family ?? '');
  return isKindOf(a, b) || isKindOf(b, a) ? 0.6 : 0;
}

/** Catches abbreviations, and word forms in languages that the stemmer does not know. */
function shareRoot(a: string, b: string): boolean {
  let common = 0;
  while (common < a.length && a[common] === b[common]) common++;
  const shorter = Math.min(a.length, b.length);
  return common >= 4 && (common === shorter || (common >= 5 && common >= 0.7 * shorter));
}
