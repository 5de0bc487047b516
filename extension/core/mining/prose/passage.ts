import type { Turn } from '../../transcript/session.js';
import type { Cue } from '../lexicon/cues.js';
import type { Wording } from './wording.js';

/** Its speaker's own words, or pasted into a prompt: prose from elsewhere, or a log or code. */
export type Origin = 'typed' | 'document' | 'machine';

/** The least stretch of a turn that can be quoted alone: a sentence or a few, or a short list with its lead-in. */
export interface Passage extends Wording {
  text: string;
  turn: Turn;
  /** Offset of its block in the turn's text. */
  at: number;
  /** Cues of the heading and the lead-in that it stands under. */
  section: ReadonlySet<Cue>;
  /** One of several list items or table rows. */
  listed: boolean;
  /** The first passage of its turn or under its heading. */
  leads: boolean;
  origin: Origin;
  /** It led up to a list or to code that is left out. */
  cutShort?: boolean;
}

export const LONGEST_PASSAGE = 320;
export const NO_CUES: ReadonlySet<Cue> = new Set();

export const says = ({ cues }: Wording, ...any: Cue[]): boolean => any.some((cue) => cues.has(cue));
