import { findCandidates, newerFirst } from './candidates.js';
import { findMatches, type Match } from './matches.js';
import { turnOfPassage, TURNS_PER_SESSION } from './passage-id.js';
import type { IndexedSession, Passage, PassageIndex } from './passage-index.js';
import { readPassage, scorePassage } from './passage-score.js';
import { findPostings, type Postings } from './postings.js';
import type { Query, Term } from './query.js';
import { periodFit, sessionFits } from './time-fit.js';
import { WEIGHTS } from './weights.js';
import { wordsOf } from './words.js';

export interface Ranked extends Passage {
  session: IndexedSession;
  turn: number;
  /** Comparable between projects. */
  score: number;
  matches: Match[];
}

export interface Ranking {
  /** Best first, one for each turn. */
  passages: Ranked[];
  /** Terms that no passage holds. */
  unknown: Term[];
}

/** Passages whose text is read, beyond those asked for. */
const SPARE_CANDIDATES = 30;

const turnNumber = (passage: number): number => turnOfPassage(passage) % TURNS_PER_SESSION;

export function rank(index: PassageIndex, query: Query, limit: number): Ranking {
  const fits = sessionFits(query.time, index.sessions);
  // Typed alone, the words of a time may be what is sought.
  const browsed = query.onlyTime ? browse(index, fits, limit) : [];
  if (browsed.length && query.words.length) return { passages: browsed, unknown: [] };
  const postings = findPostings(index, query.terms);
  const unknown = postings.filter(({ ids }) => !ids.length).map(({ term }) => term);
  const sumOf = (some: Postings[]): number => some.reduce((sum, { worth }) => sum + worth, 0);
  const known = sumOf(postings.filter(({ ids }) => ids.length));
  const worths = postings.map(({ worth, ids }) => ids.length && worth / known);
  // Another project may hold the terms that this one lacks.
  const coverage = known / sumOf(postings);
  const candidates = findCandidates(
    postings,
    worths,
    index.sessions,
    fits,
    limit + Math.ceil(limit / 2) + SPARE_CANDIDATES,
  );
  const passages = index.read(candidates.map(({ id }) => id));
  const readings = new Map(passages.map((passage) => [passage.id, { passage, ...readPassage(passage.text, query) }]));
  const questions = new Map(
    [...readings].filter(([, { asked }]) => asked.length).map(([id, { asked }]) => [turnOfPassage(id), asked]),
  );

  const ranked = candidates.flatMap((candidate): Ranked[] => {
    const { id, session, factor } = candidate;
    const reading = readings.get(id);
    if (!reading) return [];
    const { passage, matches } = reading;
    const score = scorePassage(reading, candidate, questions.get(turnOfPassage(id) - 1) ?? [], query, worths);
    // An unfinished word was also looked up by shorter stems, which may belong to other words.
    if (!matches.length && query.terms.some(({ prefix }) => prefix)) return [];
    const time = Date.parse(passage.timestamp ?? '');
    const fit = time && query.time?.periods.length ? periodFit(query.time.periods, time, time) : fits.get(session.key);
    const inTitle = new Set(
      findMatches(wordsOf(session.title ?? '', query.openings), query.terms).map(({ term }) => term),
    );
    const title = [...inTitle].reduce((sum, term) => sum + (worths[term] ?? 0), 0);
    const evidence = score + WEIGHTS.namedTime * (fit ?? 0) + WEIGHTS.title * title;
    return [{ ...passage, session, turn: turnNumber(id), matches, score: coverage * factor * evidence }];
  });
  ranked.sort((a, b) => b.score - a.score || newerFirst(a, b));

  return { passages: ranked.length ? distinctTurns(ranked).slice(0, limit) : browsed, unknown };
}

/** A fork repeats its parent's turns, with their times. */
function distinctTurns(ranked: Ranked[]): Ranked[] {
  const seen = new Set<number | string>();
  return ranked.filter(({ id, turn, timestamp, text }) => {
    const marks = [turnOfPassage(id), ...(timestamp ? [`${turn} ${timestamp} ${text}`] : [])];
    const fresh = !marks.some((mark) => seen.has(mark));
    for (const mark of marks) seen.add(mark);
    return fresh;
  });
}

/** A query that names only a time gets the opening turns of that time's sessions. */
function browse(index: PassageIndex, fits: Map<number, number>, limit: number): Ranked[] {
  const sessions = index.sessions.filter(({ key }) => fits.get(key) === 1).slice(0, limit);
  return sessions
    .flatMap((session) =>
      index
        .read(index.openings(session.key, Math.ceil(limit / sessions.length)))
        .map((passage) => ({ ...passage, session, turn: turnNumber(passage.id), matches: [], score: 0 })),
    )
    .slice(0, limit);
}
