// The first pass of ranking. It reads no text: only which terms each passage, turn and session holds.
import { kindOfPassage, sessionOfTurn, turnOfPassage } from './passage-id.js';
import type { IndexedSession } from './passage-index.js';
import type { Postings } from './postings.js';
import { WEIGHTS } from './weights.js';

export interface Candidate {
  id: number;
  session: IndexedSession;
  /** For each term, from 0 to 1: how near to the passage it stands elsewhere. */
  nearby: number[];
  /** The session's evidence. */
  background: number;
  factor: number;
}

/** A long turn must not crowd the others out. */
const MOST_PER_TURN = 3;

/** Ascending ids, each with a bit for every term that it holds. */
interface Holders {
  ids: number[];
  terms: number[];
}

function passageHolders(postings: Postings[]): Holders {
  const sorted = Float64Array.from(([] as number[]).concat(...postings.map(({ ids }) => ids))).sort();
  const ids: number[] = [];
  for (const id of sorted) if (id !== ids[ids.length - 1]) ids.push(id);
  const terms = new Array<number>(ids.length).fill(0);
  postings.forEach((term, bit) => {
    let at = 0;
    for (const id of Float64Array.from(term.ids).sort()) {
      while (ids[at] !== id) at++;
      terms[at] = (terms[at] ?? 0) | (1 << bit);
    }
  });
  return { ids, terms };
}

function turnHolders(passages: Holders): Holders {
  const turns: Holders = { ids: [], terms: [] };
  passages.ids.forEach((id, at) => {
    const turn = turnOfPassage(id);
    const earlier = turn === turns.ids[turns.ids.length - 1] ? turns.terms.pop() : (turns.ids.push(turn), 0);
    turns.terms.push((earlier ?? 0) | (passages.terms[at] ?? 0));
  });
  return turns;
}

/** BM25 with sessions as documents and turns as occurrences, by session key. */
function sessionScores(turns: Holders, worths: number[], sessions: Map<number, IndexedSession>): Map<number, number> {
  const counts = new Map<number, number[]>();
  turns.ids.forEach((turn, at) => {
    const key = sessionOfTurn(turn);
    let count = counts.get(key);
    if (!count) counts.set(key, (count = worths.map(() => 0)));
    for (let bit = 0, held = turns.terms[at] ?? 0; held; bit++, held >>= 1) count[bit] = (count[bit] ?? 0) + (held & 1);
  });
  const usualSize = [...sessions.values()].reduce((sum, { passages }) => sum + passages, 0) / sessions.size;
  // A term that every session has cannot tell them apart, however few passages hold it.
  const telling = worths.map((worth, bit) => {
    const holders = [...counts.values()].filter((count) => count[bit]).length;
    return worth * Math.sqrt(Math.log((sessions.size + 1) / (holders + 0.5)));
  });
  const total = telling.reduce((sum, worth) => sum + worth, 0);
  const scores = new Map<number, number>();
  for (const [key, count] of counts) {
    const size = (sessions.get(key)?.passages ?? 0) / usualSize;
    const damping = WEIGHTS.sessionSaturation * (1 - WEIGHTS.sessionLength + WEIGHTS.sessionLength * size);
    scores.set(key, count.reduce((sum, n, bit) => sum + ((telling[bit] ?? 0) * n) / (n + damping), 0) / total);
  }
  return scores;
}

/** For each term, the best credit that the turn at `at` gets from itself and its neighbours. */
function nearbyCredit(turns: Holders, at: number, credit: number[], byDistance: number[]): number[] {
  credit.fill(0);
  for (let other = Math.max(at - 2, 0); other <= at + 2 && other < turns.ids.length; other++) {
    const distance = (turns.ids[other] ?? 0) - (turns.ids[at] ?? 0);
    if (distance < -2 || distance > 2) continue;
    const share = byDistance[distance + 2] ?? 0;
    for (let bit = 0, held = turns.terms[other] ?? 0; held; bit++, held >>= 1) {
      if (held & 1 && share > (credit[bit] ?? 0)) credit[bit] = share;
    }
  }
  return credit;
}

/** The most promising passages. `worths` add up to 1, and `fits` are the sessions' agreement with a named time. */
export function findCandidates(
  postings: Postings[],
  worths: number[],
  indexed: IndexedSession[],
  fits: Map<number, number>,
  most: number,
): Candidate[] {
  const passages = passageHolders(postings);
  const turns = turnHolders(passages);
  const sessions = new Map(indexed.map((session) => [session.key, session]));
  const backgrounds = sessionScores(turns, worths, sessions);
  const required = postings.reduce((bits, { term }, bit) => bits | (Number(term.required) << bit), 0);
  const byDistance = [
    WEIGHTS.twoTurnsBack,
    WEIGHTS.previousTurn,
    WEIGHTS.sameTurn,
    WEIGHTS.nextTurn,
    WEIGHTS.twoTurnsOn,
  ];

  const promising: { id: number; turnAt: number; session: IndexedSession; factor: number; score: number }[] = [];
  const credit = worths.map(() => 0);
  let turnAt = -1;
  passages.ids.forEach((id, at) => {
    const turn = turnOfPassage(id);
    if (turns.ids[turnAt] !== turn) nearbyCredit(turns, ++turnAt, credit, byDistance);
    const held = passages.terms[at] ?? 0;
    const session = sessions.get(sessionOfTurn(turn));
    if (!session || (held & required) !== required) return;
    let score =
      WEIGHTS.session * (backgrounds.get(session.key) ?? 0) + WEIGHTS.namedTime * (fits.get(session.key) ?? 0);
    for (let bit = 0; bit < worths.length; bit++)
      score += (worths[bit] ?? 0) * ((held >> bit) & 1 || (credit[bit] ?? 0));
    const kind = kindOfPassage(id);
    const factor = (kind === 'prose' ? 1 : WEIGHTS[kind]) * (session.subagent ? WEIGHTS.subagent : 1);
    promising.push({ id, turnAt, session, factor, score: score * factor });
  });

  const floor =
    Float64Array.from(promising.map(({ score }) => score))
      .sort()
      .at(-most * MOST_PER_TURN * 2) ?? 0;
  const taken = new Map<number, number>();
  return promising
    .filter(({ score }) => score >= floor)
    .sort((a, b) => b.score - a.score || newerFirst(a, b))
    .filter(({ turnAt }) => (taken.set(turnAt, (taken.get(turnAt) ?? 0) + 1).get(turnAt) ?? 0) <= MOST_PER_TURN)
    .slice(0, most)
    .map(({ id, turnAt, session, factor }) => ({
      id,
      session,
      factor,
      nearby: nearbyCredit(turns, turnAt, [...credit], byDistance),
      background: backgrounds.get(session.key) ?? 0,
    }));
}

type Placed = Pick<Candidate, 'id' | 'session'>;

/** Breaks ties without regard to the order in which sessions were indexed. */
export function newerFirst(a: Placed, b: Placed): number {
  if (a.session === b.session) return a.id - b.id;
  return b.session.updated - a.session.updated || (a.session.id < b.session.id ? -1 : 1);
}
