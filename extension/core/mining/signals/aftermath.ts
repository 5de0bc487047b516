// What came after a passage. These read many later passages, so they are asked only of those that could be kept.
import { laterExchanges, type Exchange } from '../chat.js';
import type { Cue } from '../lexicon/cues.js';
import { says, type Passage } from '../prose/passage.js';
import { complaintAbout, TEST_TALLY } from '../rules/dead-ends.js';
import type { Signal, Subject } from './signal.js';

/** Passages of one exchange, from its end. */
const MOST_READ = 60;

const next = ({ exchange, chat }: Subject, steps = 1): Exchange | undefined =>
  chat.exchanges[exchange.position + steps];
const later = ({ exchange, chat }: Subject): Exchange[] => laterExchanges(exchange, chat);
const opensWith = (exchange: Exchange | undefined, ...cues: Cue[]): boolean =>
  Boolean(exchange?.typed.slice(0, 2).some((passage) => says(passage, ...cues)));
const reportsFault = (exchange: Exchange | undefined): boolean =>
  opensWith(exchange, 'failure', 'persists') || Boolean(exchange?.pasted.some(({ origin }) => origin === 'machine'));

function laterPassages(subject: Subject, withOwnTurn: boolean): Passage[] {
  const { passage, exchange } = subject;
  const own = withOwnTurn ? exchange.said.filter(({ at, turn }) => turn !== passage.turn || at > passage.at) : [];
  return [own, ...later(subject).map(({ typed, said }) => [...typed, ...said])].flatMap((all) => all.slice(-MOST_READ));
}

/** The most of its topics that one later passage of some sort goes over again. */
const takenUpBy =
  (sort: (passage: Passage) => boolean, withOwnTurn = false): Signal =>
  (subject) =>
    laterPassages(subject, withOwnTurn)
      .filter(sort)
      .reduce((most, { terms }) => Math.max(most, subject.topics.share(subject.passage.terms, terms)), 0);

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
  'in-next-prompt': (subject) => subject.topics.share(subject.passage.terms, subject.topics.askedIn(next(subject))),
  'file-edited-often': (subject) =>
    Math.log1p(
      later(subject)
        .slice(0, 10)
        .filter((each) => editsSameFile(subject, each)).length,
    ),
  'dead-end-turn': ({ exchange, chat }) => chat.setbacks.has(exchange),
  rediagnosed: takenUpBy((passage) => says(passage, 'cause'), true),
  'removed-later': takenUpBy((passage) => says(passage, 'removal')),
  'name-removed': (subject) => {
    const names = subject.passage.terms.filter((term) => term.length > 6 && term >= 'A');
    return laterPassages(subject, false).some(
      (each) => says(each, 'removal') && names.some((name) => each.terms.includes(name)),
    );
  },
  'tally-before-edits': ({ passage, exchange }) => exchange.editedSince && TEST_TALLY.test(passage.text),
} satisfies Record<string, Signal>;
