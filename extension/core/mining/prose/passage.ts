import type { Turn } from '../../transcript/session.js';
import type { Cue } from '../lexicon/cues.js';
import { hasCue, type Cues, type Wording } from './wording.js';

/** Its speaker's own words, or pasted into a prompt: prose from elsewhere, or a log or code. */
export type Origin = 'typed' | 'document' | 'machine';

/** The least stretch of a turn that can be quoted alone: a sentence or a few, or a short list with its lead-in. */
export interface Passage extends Wording {
  text: string;
  turn: Turn;
  /** Offset of its block in the turn's text. */
  at: number;
  /** Its number among the passages of its turn. */
  nth: number;
  /** Cues of the heading and the lead-in that it stands under. */
  section: Cues;
  /** One of several list items or table rows. */
  listed: boolean;
  /** The first passage of its turn or under its heading. */
  leads: boolean;
  origin: Origin;
  /** It led up to a list or to code that is left out. */
  cutShort: boolean;
  /** The next passage holds more items of its list. */
  listGoesOn: boolean;
}

export const LONGEST_PASSAGE = 320;

export function says({ cues }: Wording, ...any: Cue[]): boolean {
  if (cues) for (const cue of any) if (hasCue(cues, cue)) return true;
  return false;
}

export const standsUnder = ({ section }: Passage, cue: Cue): boolean => hasCue(section, cue);
export const saysOrStandsUnder = ({ cues, section }: Passage, cue: Cue): boolean =>
  hasCue(cues, cue) || hasCue(section, cue);

/** Every passage is made here, with its fields in one order: that keeps the rules' loops fast. */
export function newPassage(
  text: string,
  { terms, names, cues }: Wording,
  turn: Turn,
  at: number,
  leads: boolean,
): Passage {
  return {
    text,
    terms,
    names,
    cues,
    turn,
    at,
    nth: 0,
    leads,
    section: 0,
    listed: false,
    origin: 'typed',
    cutShort: false,
    listGoesOn: false,
  };
}
