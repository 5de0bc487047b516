// Answers a query from one index, relaxing it step by step while nothing matches.
import type { Role } from '../transcript/session.js';
import { quote } from './expression.js';
import { kindOfPassage, type PassageKind } from './passage-id.js';
import type { PassageIndex } from './passage-index.js';
import { parseQuery, type Query, type QueryOptions, type Term } from './query.js';
import { rank, type Ranked } from './rank.js';
import { snippetOf, type Snippet } from './snippet.js';
import { correctWord } from './typos.js';
import { wordsOf } from './words.js';

export interface Hit extends Snippet {
  session: string;
  /** Name of the imported file. */
  source: string;
  turn: number;
  role: Role;
  timestamp: string | null;
  kind: PassageKind;
  /** The session's title, format and time of last activity. */
  title: string | null;
  format: string;
  updatedAt: string;
  score: number;
  /** The project's folder, in a search of all projects. */
  project?: string;
}

export interface Findings {
  hits: Hit[];
  /** What was searched for instead, when a typo was forgiven. */
  correctedQuery: string | null;
  /** No passage has the phrase or identifier as typed; the hits match its words. */
  loosened: boolean;
}

/** In a longer query, the other words find the passage. */
const MOST_TERMS_CORRECTED = 3;

export function find(index: PassageIndex, typed: string, limit: number, options: QueryOptions): Findings {
  const query = parseQuery(typed, options);
  const { passages, unknown } = rank(index, query, limit);
  const exact = { hits: hitsOf(passages, query), correctedQuery: null, loosened: false };
  if (!unknown.length || (passages.length && query.terms.length > MOST_TERMS_CORRECTED)) return exact;

  const loose = parseQuery(typed, { ...options, loose: true });
  if (!passages.length && JSON.stringify(loose.terms) !== JSON.stringify(query.terms)) {
    const hits = hitsOf(rank(index, loose, limit).passages, loose);
    if (hits.length) return { hits, correctedQuery: null, loosened: true };
  }

  const correctedQuery = corrected(index, typed, unknown, query);
  if (correctedQuery === typed) return exact;
  const meant = parseQuery(correctedQuery, options);
  const found = rank(index, meant, limit).passages;
  // Where the other words already match, a correction must prove itself by standing with all of them.
  const proven = passages.length
    ? new Set(found[0]?.matches.map(({ term }) => term)).size === meant.terms.length
    : found.length;
  return proven ? { hits: hitsOf(found, meant), correctedQuery, loosened: false } : exact;
}

function corrected(index: PassageIndex, typed: string, unknown: Term[], { time }: Query): string {
  const suspects = new Set(unknown.flatMap(({ forms }) => forms[0]?.map(({ plain }) => plain) ?? []));
  for (const { plain } of wordsOf(time?.text ?? '')) suspects.delete(plain);
  return wordsOf(typed)
    .filter(({ plain }) => suspects.has(plain) && !index.matching(quote(plain), 1).length)
    .slice(0, MOST_TERMS_CORRECTED)
    .reduceRight((text, { plain, start, end }) => {
      const word = correctWord(index, plain);
      if (!word) return text;
      const capital = /\p{Lu}/u.test(text.charAt(start));
      return text.slice(0, start) + (capital ? word.charAt(0).toUpperCase() + word.slice(1) : word) + text.slice(end);
    }, typed);
}

function hitsOf(passages: Ranked[], query: Query): Hit[] {
  return passages.map(({ id, session, turn, role, timestamp, text, score }) => ({
    session: session.id,
    source: session.source,
    turn,
    role,
    ...snippetOf(text, query),
    timestamp,
    kind: kindOfPassage(id),
    title: session.title,
    format: session.format,
    updatedAt: new Date(session.updated).toISOString(),
    score: Number(score.toFixed(3)),
  }));
}
