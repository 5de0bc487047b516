// Where a passage stands: in its turn, in its exchange and in the chat.
import { editsFiles, exchangesAfter, isMidWork, type Exchange } from '../chat.js';
import { fileName } from '../prose/plain.js';
import { says } from '../prose/passage.js';
import type { Signal, Subject } from './signal.js';
import { promptTopics, type Spread } from './topics.js';

/** Exchanges. Anything further back is simply old. */
const FAR_BACK = 60;

const average = ({ passage: { terms }, topics }: Subject, valueOf: (spread: Spread) => number): number =>
  topics.spreadsOf(terms).reduce((sum, spread) => sum + valueOf(spread), 0) / (terms.length + 2);

/** An answer that is largely guesses and questions is the agent's reasoning, not its conclusion. */
function guesswork({ said }: Exchange): number {
  const sample = said.slice(0, 40);
  return (
    sample.filter((each) => says(each, 'hedge', 'fleeting') || each.text.includes('?')).length / (sample.length + 5)
  );
}

export const PLACE_SIGNALS = {
  age: ({ exchange, chat }) => Math.log1p(Math.min(exchangesAfter(exchange, chat), FAR_BACK)),
  'last-exchange': ({ exchange, chat }) => exchangesAfter(exchange, chat) === 0,
  'first-exchange': ({ exchange, chat }) => chat.opens && exchange.position === 0,
  'edited-since': ({ exchange }) => exchange.editedSince,
  leads: ({ passage }) => passage.leads,
  'long-turn': ({ passage, exchange: { typed, pasted, said } }) =>
    Math.log1p(passage.turn.role === 'user' ? typed.length + pasted.length : said.length),
  pasted: ({ passage, exchange }) => exchange.pasted.includes(passage),
  'actions-follow': ({ passage: { turn, at } }) =>
    Math.log1p(turn.edits.filter((edit) => edit.at > at).length + turn.commands.filter((run) => run.at > at).length),
  'mid-work': ({ passage, exchange }) => isMidWork(passage, exchange),
  'deep-in-summary': ({ passage, exchange }) => Math.log1p(Math.max(exchange.closing.indexOf(passage), 0)),
  'after-edits': ({ passage, exchange }) => editsFiles(exchange.answer) && !isMidWork(passage, exchange),
  'after-commands': ({ passage, exchange }) =>
    Boolean(exchange.answer?.commands.length) && !isMidWork(passage, exchange),
  'names-edited-file': ({ passage, exchange }) =>
    passage.names > 0 &&
    Boolean(exchange.answer?.edits.slice(-20).some(({ path }) => passage.text.includes(fileName(path)))),
  'advice-before-edits': ({ exchange }) => !editsFiles(exchange.answer) && exchange.editedSince,
  'thinking-aloud': ({ exchange }) => guesswork(exchange),
  'after-a-stop': ({ exchange, chat }) => Boolean(chat.exchanges[exchange.position - 1]?.answer?.interrupted),
  'answers-prompt': ({ passage, exchange, topics }) =>
    passage.turn.role === 'assistant' && topics.share(passage.terms, promptTopics(exchange)),
  paired: ({ partner }) => Boolean(partner),
  'fits-partner': ({ passage, partner }) =>
    Math.min(passage.terms.filter((term) => partner?.terms.includes(term)).length, 3) / 3,
  'recurring-topic': (subject) => average(subject, ({ exchanges }) => Math.log(Math.min(exchanges, 5))),
  'user-topic': (subject) =>
    average(subject, ({ prompts }) => Number(prompts > Number(subject.passage.turn.role === 'user'))),
  'last-word': (subject) => average(subject, ({ last }) => Number(last === subject.exchange.position)),
} satisfies Record<string, Signal>;
