// What came after a passage. These read many later passages, so they are asked only of those that could be kept.
import { laterExchanges, type Exchange } from '../chat.js';
import type { Cue } from '../lexicon/cues.js';
import { once } from '../once.js';
import { says, type Passage } from '../prose/passage.js';
import { STEM_LENGTH } from '../prose/wording.js';
import { complaintAbout, TEST_TALLY } from '../rules/dead-ends.js';
import type { Signal, Subject } from './signal.js';
import { promptTopics } from './topics.js';

/** Passages of one exchange, from its end. */
const MOST_READ = 60;

const next = ({ exchange, chat }: Subject, steps = 1): Exchange | undefined =>
  chat.exchanges[exchange.position + steps];
const later = ({ exchange, chat }: Subject): Exchange[] => laterExchanges(exchange, chat);
const opensWith = (exchange: Exchange | undefined, ...cues: Cue[]): boolean =>
  Boolean(exchange?.typed.slice(0, 2).some((passage) => says(passage, ...cues)));
const reportsFault = (exchange: Exchange | undefined): boolean =>
  opensWith(exchange, 'failure', 'persists') || Boolean(exchange?.pasted.some(({ origin }) => origin === 'machine'));

function laterPassages(subject: Subject, cue: Cue): Passage[] {
  const found: Passage[] = [];
  for (const { typed, said } of later(subject)) {
    for (const passages of [typed, said]) {
      for (const passage of passages.slice(-MOST_READ)) if (says(passage, cue)) found.push(passage);
    }
  }
  return found;
}

/** Two signals ask, for each of an exchange's passages. */
const removalsAfter = once((_: Exchange, subject: Subject): Passage[] => laterPassages(subject, 'removal'));
const laterRemovals = (subject: Subject): Passage[] => removalsAfter(subject.exchange, subject);

/** The most of its topics that one of `others` goes over again. */
const takenUpBy = ({ passage, topics }: Subject, others: Passage[]): number =>
  others.reduce((most, { terms }) => Math.max(most, topics.share(passage.terms, terms)), 0);

const editsSameFile = ({ exchange }: Subject, other: Exchange | undefined): boolean =>
  Boolean(
    other?.answer?.edits.slice(0, 20).some(({ path }) => exchange.answer?.edits.some((edit) => edit.path === path)),
  );

export const AFTERMATH_SIGNALS = {
  'fault-persists': (subject) =>
    opensWith(next(subject), 'persists') || Boolean(complaintAbout(subject.exchange, next(subject))),
  'amid-debugging': (subject) => reportsFault(subject.exchange) && reportsFault(next(subject)),
  'objection-follows': (subject) => opensWith(next(subject), 'objects'),
  'praise-follows': (subject) => opensWith(next(subject), 'praise') && !reportsFault(next(subject)),
  'undo-follows': (subject) =>
    [next(subject), next(subject, 2)].some(
      (each) => opensWith(each, 'undid') || each?.said.some((passage) => says(passage, 'undid')),
    ),
  'in-next-prompt': (subject) => subject.topics.share(subject.passage.terms, promptTopics(next(subject))),
  'file-edited-often': (subject) =>
    Math.log1p(
      later(subject)
        .slice(0, 10)
        .filter((each) => editsSameFile(subject, each)).length,
    ),
  'dead-end-turn': ({ exchange, chat }) => chat.setbacks.has(exchange),
  rediagnosed: (subject) => {
    const own = subject.exchange.said.filter((each) => each.at > subject.passage.at && says(each, 'cause'));
    return takenUpBy(subject, [...own, ...laterPassages(subject, 'cause')]);
  },
  'removed-later': (subject) => takenUpBy(subject, laterRemovals(subject)),
  'name-removed': (subject) => {
    const names = subject.passage.terms.filter((term) => term.length > STEM_LENGTH && !/^\d/.test(term));
    return laterRemovals(subject).some(({ terms }) => names.some((name) => terms.includes(name)));
  },
  'tally-before-edits': ({ passage, exchange }) => exchange.editedSince && TEST_TALLY.test(passage.text),
} satisfies Record<string, Signal>;
