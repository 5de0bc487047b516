// How much the next agent needs a find. Each signal multiplies the rule's strength by `factor` to the power of its value.
import { editsFiles, exchangesAfter, isMidWork, reportsWork, type Chat, type Exchange, type Find } from './chat.js';
import type { Cue } from './lexicon/cues.js';
import { says, type Passage } from './prose/passage.js';
import { shareIn } from './prose/wording.js';
import { gives, LINE_NUMBER } from './stands-alone.js';

interface Subject extends Pick<Find, 'kind' | 'text' | 'exchange'> {
  passage: Passage;
  chat: Chat;
  /** From 0 for a term of one exchange, to 1 for a term of five or more. */
  topics: Map<string, number>;
}

interface Signal {
  name: string;
  factor: number;
  of(subject: Subject): number | boolean;
}

const lateness = ({ position }: Exchange, { exchanges, ends }: Chat): number =>
  ends ? (position + 1) / exchanges.length : 0;
const byAgent = ({ passage }: Subject): boolean => passage.turn.role === 'assistant';
const cue = (name: Cue, factor: number): Signal => ({ name, factor, of: ({ passage }) => says(passage, name) });

/** A long answer that is largely guesses and questions is the agent's reasoning, not its conclusion. */
function thinksAloud({ said }: Exchange): boolean {
  const sample = said.slice(0, 40);
  return (
    sample.length >= 12 &&
    sample.filter((passage) => says(passage, 'hedge') || passage.text.includes('?')).length > sample.length * 0.3
  );
}

export const SIGNALS: Signal[] = [
  { name: 'late', factor: 1.9, of: ({ exchange, chat }) => lateness(exchange, chat) },
  { name: 'live-edge', factor: 1.2, of: ({ exchange, chat }) => exchangesAfter(exchange, chat) < 2 },
  {
    name: 'first-answer',
    factor: 1.15,
    of: (subject) => byAgent(subject) && subject.chat.opens && subject.exchange.position === 0,
  },
  {
    name: 'mid-work',
    factor: 0.85,
    of: ({ passage, exchange }) => isMidWork(passage, exchange),
  },
  { name: 'leads', factor: 1.3, of: ({ passage, exchange }) => passage.leads || passage === exchange.closing[0] },
  { name: 'listed', factor: 0.8, of: ({ passage }) => passage.listed },
  {
    name: 'long-answer',
    factor: 0.9,
    of: (subject) => byAgent(subject) && Math.log1p(subject.exchange.said.length / 5),
  },
  { name: 'substance', factor: 1.6, of: ({ passage }) => Math.min(passage.terms.length, 14) / 14 - 1 },
  { name: 'names', factor: 1.1, of: ({ passage }) => Math.min(passage.names, 2) / 2 },
  {
    name: 'on-topic',
    factor: 2,
    of: ({ passage: { terms }, topics }) =>
      terms.reduce((sum, term) => sum + (topics.get(term) ?? 0), 0) / (terms.length + 2),
  },
  {
    name: 'answers-prompt',
    factor: 1.5,
    of: (subject) => byAgent(subject) && shareIn(subject.exchange.typed[0]?.terms ?? [], subject.passage.terms),
  },
  { name: 'line-numbers', factor: 0.8, of: ({ text }) => LINE_NUMBER.test(text) },
  { name: 'question', factor: 0.7, of: ({ text, passage }) => /[?？](?:\s|$)/.test(text) || says(passage, 'asks') },
  {
    name: 'complaint',
    factor: 0.7,
    of: (subject) =>
      !byAgent(subject) &&
      says(subject.passage, 'persists', 'failure') &&
      subject.kind === 'context' &&
      subject.exchange.editedSince,
  },
  { name: 'leaning', factor: 0.6, of: ({ passage }) => !passage.leads && says(passage, 'leaning', 'continuing') },
  {
    name: 'fleeting',
    factor: 0.7,
    of: (subject) =>
      byAgent(subject) &&
      says(subject.passage, 'fleeting') &&
      (subject.exchange.editedSince || isMidWork(subject.passage, subject.exchange)),
  },
  {
    name: 'chore',
    factor: 0.8,
    of: (subject) => !byAgent(subject) && subject.kind === 'context' && says(subject.passage, 'chore'),
  },
  { name: 'cut-short', factor: 0.75, of: ({ passage }) => passage.cutShort || /[:：,]$/.test(passage.text) },
  {
    name: 'long-prompt',
    factor: 0.8,
    of: (subject) => !byAgent(subject) && Math.log(subject.exchange.typed.length || 1),
  },
  {
    name: 'taken-up',
    factor: 1.15,
    of: (subject) =>
      byAgent(subject) &&
      shareIn(subject.chat.exchanges[subject.exchange.position + 1]?.typed[0]?.terms ?? [], subject.passage.terms),
  },
  {
    name: 'turn-changed-files',
    factor: 1.1,
    of: ({ exchange }) => editsFiles(exchange.answer),
  },
  { name: 'thinking-aloud', factor: 0.6, of: (subject) => byAgent(subject) && thinksAloud(subject.exchange) },
  {
    name: 'bare-note',
    factor: 0.8,
    of: ({ kind, passage, exchange }) =>
      kind === 'context' && !gives(passage) && !says(passage, 'wish', 'failure') && !reportsWork(passage, exchange),
  },
  {
    name: 'reports-work',
    factor: 1.15,
    of: ({ kind, passage, exchange }) =>
      kind === 'context' && passage.turn.role === 'assistant' && reportsWork(passage, exchange),
  },
  cue('contrast', 1.15),
  cue('open', 1.1),
  cue('attempt', 1.1),
  cue('chatter', 0.8),
  cue('hedge', 0.85),
  cue('reason', 1.15),
  cue('choice', 1.1),
  cue('trap', 1.4),
  cue('standing', 1.1),
  cue('deferred', 1.15),
  cue('goal', 1.1),
];

function topicsOf({ exchanges }: Chat): Map<string, number> {
  const seen = new Map<string, { last: number; count: number }>();
  for (const { typed, said, position } of exchanges) {
    for (const { terms } of typed.concat(said)) {
      for (const term of terms) {
        const known = seen.get(term);
        if (!known) seen.set(term, { last: position, count: 1 });
        else if (known.last !== position) [known.last, known.count] = [position, known.count + 1];
      }
    }
  }
  const topics = new Map<string, number>();
  for (const [term, { count }] of seen) if (count > 1) topics.set(term, Math.log(Math.min(count, 5)) / Math.log(5));
  return topics;
}

export function weigher(chat: Chat): (find: Find, strength: number) => number {
  const topics = topicsOf(chat);
  return (find, strength) => {
    const { passage } = find;
    // An action has no wording to judge, so it gets what a good passage would.
    if (!passage) return strength * 1.5 * 1.5 ** lateness(find.exchange, chat);
    const subject = { kind: find.kind, text: find.text, exchange: find.exchange, passage, chat, topics };
    let weight = strength;
    for (const signal of SIGNALS) {
      const value = signal.of(subject);
      if (value) weight *= value === true ? signal.factor : signal.factor ** value;
    }
    return weight;
  };
}
