// What a passage shows by itself.
import type { Cue } from '../lexicon/cues.js';
import { says, saysOrStandsUnder } from '../prose/passage.js';
import { readWording } from '../prose/wording.js';
import { FILE_NAME, LINE_NUMBER } from '../stands-alone.js';
import type { Signal } from './signal.js';

const READER = /\b(?:you|your|você|vous|tú|bạn)\b|[你您]/i;

const cue =
  (...any: Cue[]): Signal =>
  ({ passage }) =>
    says(passage, ...any);
const matches =
  (pattern: RegExp): Signal =>
  ({ passage }) =>
    pattern.test(passage.text);

export const WORDING_SIGNALS = {
  substance: ({ passage }) => Math.min(passage.terms.length, 16) / 16,
  length: ({ passage }) => Math.log(passage.text.length / 150),
  names: ({ passage }) => Math.log1p(Math.min(passage.names, 4)),
  numbers: ({ passage: { terms } }) => terms.filter((term) => /^\d/.test(term)).length / (terms.length + 1),
  file: matches(FILE_NAME),
  'line-numbers': matches(LINE_NUMBER),
  'whole-sentence': matches(/[.。]$/),
  'lower-case-start': matches(/^\p{Ll}/u),
  question: ({ passage }) => /[?？](?:\s|$)/.test(passage.text) || says(passage, 'asks'),
  'addresses-reader': matches(READER),
  'under-way': matches(/^[A-Z]\w+(?:ing|ando|endo) /),
  'table-row': matches(/ – /),
  'cut-short': ({ passage }) => passage.cutShort || /[:：,]$/.test(passage.text),
  listed: ({ passage }) => passage.listed,
  leaning: cue('leaning'),
  points: cue('points'),
  done: ({ passage }) => saysOrStandsUnder(passage, 'done'),
  fixed: ({ passage }) => saysOrStandsUnder(passage, 'fixed'),
  cause: ({ passage }) => saysOrStandsUnder(passage, 'cause'),
  plan: ({ passage }) => saysOrStandsUnder(passage, 'plan'),
  open: ({ passage }) => saysOrStandsUnder(passage, 'open'),
  failure: cue('failure'),
  choice: cue('choice'),
  reason: cue('reason'),
  trap: cue('trap'),
  deferred: cue('deferred'),
  standing: cue('standing'),
  wish: cue('wish'),
  goal: cue('goal'),
  objects: cue('objects'),
  hedge: cue('hedge'),
  fleeting: cue('fleeting'),
  chore: cue('chore'),
  removal: cue('removal'),
  lasting: cue('lasting'),
  negation: cue('negation'),
  continuing: cue('continuing'),
  'vague-opening': ({ passage }) => says(readWording(passage.text.slice(0, 45)), 'vague', 'points'),
  'no-names': ({ passage }) => !passage.names,
  'few-words': ({ passage }) => Math.max(8 - passage.terms.length, 0) / 8,
  'prompts-user': ({ passage }) => saysOrStandsUnder(passage, 'prompts'),
  ticks: ({ passage }) => Math.log1p(passage.text.split('✅').length - 1),
  labelled: matches(/^[^.:：]{3,70}[:：] /),
  'many-items': ({ passage }) => Math.log1p(passage.text.split('; ').length - 1),
} satisfies Record<string, Signal>;
