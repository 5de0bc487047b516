// Adds the signals up to two chances: that the next agent needs a passage, and that it would mislead or puzzle them.
import { AFTERMATH_SIGNALS } from './aftermath.js';
import { PLACE_SIGNALS } from './place.js';
import { POINTS } from './points.js';
import type { Signal, Subject } from './signal.js';
import { WORDING_SIGNALS } from './wording.js';

export const SIGNALS = { ...WORDING_SIGNALS, ...PLACE_SIGNALS, ...AFTERMATH_SIGNALS };
type SignalName = keyof typeof SIGNALS;

/** Log-odds: `base`, plus each signal's value times its points. */
export type Scale = { base: number } & Partial<Record<SignalName, number>>;

function chanceBy({ base, ...points }: Scale): (subject: Subject) => number {
  const terms = Object.entries(points).map(([name, worth]): [Signal, number] => [SIGNALS[name as SignalName], worth]);
  return (subject) => {
    let sum = base;
    for (const [signal, worth] of terms) sum += worth * Number(signal(subject));
    return 1 / (1 + Math.exp(-sum));
  };
}

function bySpeaker(scales: Record<'user' | 'assistant', Scale>): (subject: Subject) => number {
  const chances = { user: chanceBy(scales.user), assistant: chanceBy(scales.assistant) };
  return (subject) => chances[subject.passage.turn.role](subject);
}

export const needOf = bySpeaker(POINTS.need);
export const puzzleOf = bySpeaker(POINTS.puzzle);
export const riskOf = bySpeaker(POINTS.risk);
