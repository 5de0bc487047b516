// Whether two sentences propose the same approach.
import { likeness, type Term } from './terms.js';
import { opposites } from './thesaurus.js';

export interface Comparison {
  /** From 0 to 1: how far the two approaches are one. */
  sameness: number;
  /** What keeps them apart however many words they share. */
  conflict: string | null;
  /** The terms in common, as "asked ≈ recorded" where they differ. */
  shared: string[];
  /** The recorded approach's terms that the proposal lacks. */
  missing: string[];
}

/** What a term counts for when its counterpart names the problem on one side and the approach on the other. */
const ACROSS_ROLES = 0.6;
const IN_OUTCOME = 0.4;
/** The first telling word is usually the action, on which the rest depends. */
const HEAD = 1.5;
/** Means that weigh more than the first, and have less than the second share in common, are other means. */
const TELLING_MEANS = 0.6;
const SHARED_MEANS = 0.45;

interface Pair {
  term: Term;
  weight: number;
  partner: Term | null;
  credit: number;
}

export type Rarity = (term: Term) => number;

function pairUp(terms: Term[], others: Term[], rarity: Rarity): Pair[] {
  const means = terms.filter(
    (term, at) => !term.purpose && terms.findIndex((t) => t.stem === term.stem && !t.purpose) === at,
  );
  const head = means.find((term) => term.weight > 0.5);
  const pairs = means.map((term) => {
    const pair: Pair = {
      term,
      weight: term.weight * rarity(term) * (term === head ? HEAD : 1),
      partner: null,
      credit: 0,
    };
    for (const other of others) {
      const credit = likeness(term, other) * (other.purpose ? ACROSS_ROLES : 1);
      if (credit > pair.credit) Object.assign(pair, { partner: other, credit });
    }
    return pair;
  });
  // A word that has met its own form cannot also stand in for a different one.
  const taken = new Map(pairs.filter(({ credit }) => credit === 1).map(({ partner, term }) => [partner, term]));
  return pairs.map((pair) => {
    const holder = pair.credit < 1 && taken.get(pair.partner);
    return holder && holder.text !== pair.term.text ? { ...pair, credit: pair.credit / 2 } : pair;
  });
}

const total = (pairs: Pair[], share: (pair: Pair) => number): number =>
  pairs.reduce((sum, pair) => sum + pair.weight * share(pair), 0);

export function compare(asked: Term[], recorded: Term[], outcome: Term[], rarity: Rarity): Comparison {
  const theirs = pairUp(recorded, asked, rarity);
  const ours = pairUp(asked, recorded, rarity);
  const common = Math.min(
    total(theirs, ({ credit }) => credit),
    total(ours, ({ credit }) => credit) * 1.3,
  );
  const missing = total(theirs, ({ partner }) => (partner ? 0 : 1));
  const novel = total(ours, ({ term, partner }) => {
    if (partner || term.left) return 0;
    return outcome.some((other) => likeness(term, other) === 1) ? 1 - IN_OUTCOME : 1;
  });
  // Saying less, or more, is still the same approach. Putting something new in the place of what is left out is not.
  const substituted = Math.min(missing, novel);
  const found = theirs.filter((pair) => pair.partner);
  return {
    sameness: common / (common + substituted + 0.3 * missing + 0.05 * novel + 0.3),
    conflict: reversal(asked, recorded, found) ?? rivalry(ours, theirs) ?? otherMeans(ours, theirs),
    shared: [...new Set(found.map(({ term, partner }) => describePair(partner ?? term, term)))],
    missing: [...new Set(theirs.filter((pair) => !pair.partner && pair.weight > 0.5).map(({ term }) => term.text))],
  };
}

const describePair = (asked: Term, recorded: Term): string =>
  asked.stem === recorded.stem ? recorded.text : `${asked.text} ≈ ${recorded.text}`;

function reversal(asked: Term[], recorded: Term[], found: Pair[]): string | null {
  const directed = (terms: Term[]): Term[] => terms.filter((term) => !term.purpose && !term.left);
  const has = (terms: Term[], meaning: string): Term | undefined =>
    terms.find((term) => term.meanings.includes(meaning));
  const [ours, theirs] = [directed(asked), directed(recorded)];
  for (const [meaning, opposite] of opposites) {
    // Adding one thing and removing another is no reversal: for those, what is left decides.
    if (meaning === 'enable' || meaning === 'disable') continue;
    const [one, other] = [has(ours, meaning), has(theirs, opposite)];
    if (one && other && !has(ours, opposite) && !has(theirs, meaning))
      return `the reverse: "${one.text}", not "${other.text}"`;
  }
  const flipped = found.filter(({ term, partner }) => partner && !partner.purpose && term.left !== partner.left);
  if (total(flipped, () => 1) < total(found, () => 1) / 3 || !flipped[0]) return null;
  return `the reverse: one takes up "${flipped.map(({ term }) => term.text).join(' ')}" and the other leaves it`;
}

function rivalry(ours: Pair[], theirs: Pair[]): string | null {
  const unmatched = (pairs: Pair[]): Term[] =>
    pairs.filter(({ term, credit }) => term.rival && !term.left && credit < 0.8).map(({ term }) => term);
  for (const one of unmatched(ours)) {
    const other = unmatched(theirs).find(({ rival }) => rival?.family === one.rival?.family);
    if (other) return `another ${one.rival?.family}: "${one.text}", not "${other.text}"`;
  }
  return null;
}

/** One job done "with" two things that have little in common is two approaches. */
function otherMeans(ours: Pair[], theirs: Pair[]): string | null {
  const unshared = (pairs: Pair[]): string | null => {
    const means = pairs.filter(({ term }) => term.means && !term.left);
    const weight = total(means, () => 1);
    const isNew = weight > TELLING_MEANS && total(means, ({ credit }) => credit) < weight * SHARED_MEANS;
    return isNew ? [...new Set(means.filter(({ partner }) => !partner).map(({ term }) => term.text))].join(' ') : null;
  };
  const [one, other] = [unshared(ours), unshared(theirs)];
  return one && other ? `done with "${one}", not "${other}"` : null;
}
