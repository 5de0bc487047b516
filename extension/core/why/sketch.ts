// A few numbers that stand for a text, by which its file is recognised under a name that git cannot trace.
import { tokensOf, weightOf } from './tokens.js';

const SIZE = 8;
const WORDS_IN_SHINGLE = 3;

/** A hash for each run of three telling words. */
export function shinglesOf(text: string): Set<number> {
  const shingles = new Set<number>();
  const recent: number[] = [];
  for (const word of tokensOf(text, true)) {
    if (!weightOf(word)) continue;
    let hash = 0x811c9dc5;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    if (recent.push(hash) > WORDS_IN_SHINGLE) recent.shift();
    if (recent.length === WORDS_IN_SHINGLE)
      shingles.add(recent.reduce((a, b) => Math.imul(a ^ (a >>> 15), 0x5bd1e995) ^ b, 1) >>> 2);
  }
  return shingles;
}

/** The lowest hashes are a fair sample, and the sample of two texts is the lowest of both. */
export function addToSketch(sketch: number[], text: string): number[] {
  const limit = sketch[SIZE - 1] ?? Infinity;
  const lower = [...shinglesOf(text)].filter((hash) => hash < limit);
  return [...new Set([...sketch, ...lower])].sort((a, b) => a - b).slice(0, SIZE);
}

/** The share of the sketched text that seems to be in another, from 0 to 1. */
export function likeness(sketch: number[], shingles: ReadonlySet<number>): number {
  return sketch.filter((hash) => shingles.has(hash)).length / Math.max(sketch.length, 1);
}
