// A doubtful line is not worth its room once the chat has moved past it. Each check names one way in which it does.
import { editsFiles, exchangesAfter, isMidWork, reportsWork, type Chat, type Exchange, type Find } from './chat.js';
import { says, saysOrStandsUnder, type Passage } from './prose/passage.js';
import { shareIn } from './prose/wording.js';
import { gives } from './stands-alone.js';

/** Exchanges. */
export const LOOK_AHEAD = 30;

const agentNote = ({ kind, turn, passage }: Find): Passage | undefined =>
  turn.role === 'assistant' && (kind === 'context' || kind === 'finding') ? passage : undefined;
const explains = (passage: Passage): boolean => says(passage, 'reason', 'cause', 'trap', 'deferred', 'contrast');

/** Whether one later exchange both edited files and spoke of this share of a passage's topics. */
function workedOnSince({ terms }: Passage, { exchange }: Find, { exchanges }: Chat, share: number): boolean {
  return exchanges
    .slice(exchange.position + 1, exchange.position + 1 + LOOK_AHEAD)
    .some(
      (later) =>
        editsFiles(later.answer) && terms.filter((term) => topicsOf(later).has(term)).length >= terms.length * share,
    );
}

const topics = new WeakMap<Exchange, Set<string>>();

function topicsOf(exchange: Exchange): Set<string> {
  if (!topics.has(exchange)) topics.set(exchange, new Set(exchange.said.flatMap(({ terms }) => terms)));
  return topics.get(exchange) ?? new Set();
}

/** A plan, a list of options or a next step, from before later edits. */
function overtakenPlan(find: Find, chat: Chat): boolean {
  const note = agentNote(find);
  if (!note || !find.exchange.editedSince || explains(note) || reportsWork(note, find.exchange)) return false;
  if (saysOrStandsUnder(note, 'open')) return workedOnSince(note, find, chat, 0.5);
  return saysOrStandsUnder(note, 'plan') && !says(note, 'choice');
}

/** The details of an answer that changed nothing, when the very next one did: they describe the code as it was. */
function actedOn(find: Find, chat: Chat): boolean {
  const note = agentNote(find);
  const { answer, position } = find.exchange;
  if (!note || editsFiles(answer) || !editsFiles(chat.exchanges[position + 1]?.answer ?? null)) return false;
  // In a list, a reason is most often the reason for a step.
  const lasting = note.listed
    ? says(note, 'cause', 'choice', 'trap', 'deferred', 'open')
    : find.kind === 'finding' || gives(note);
  return !lasting && !says(note, 'done') && workedOnSince(note, find, chat, 0.25);
}

/** A snag that the agent met between two actions, and went on to deal with. */
function passing(find: Find): boolean {
  const note = agentNote(find);
  if (
    !note ||
    find.kind !== 'context' ||
    !isMidWork(note, find.exchange) ||
    says(note, 'cause', 'trap', 'choice', 'contrast')
  )
    return false;
  return find.turn.edits.some(({ at }) => at > note.at) && !says(note, 'reason') && !reportsWork(note, find.exchange);
}

/** A list in an answer that changed nothing, from before later edits: most often a survey or a menu. */
function oldList(find: Find): boolean {
  const note = agentNote(find);
  return Boolean(
    note &&
    find.kind === 'context' &&
    find.exchange.editedSince &&
    !editsFiles(find.turn) &&
    note.listed &&
    !gives(note),
  );
}

/** A diagnosis made in mid-work, when the same turn goes on to name another cause of the same thing. */
function rediagnosed(find: Find): boolean {
  const note = agentNote(find);
  if (!note || !isMidWork(note, find.exchange) || says(note, 'trap')) return false;
  return find.exchange.said.some(
    (later) => later.at > note.at && says(later, 'cause') && shareIn(note.terms, later.terms) >= 0.3,
  );
}

/** Passages. An answer with more is a long stretch of work. */
const LONG_ANSWER = 25;

/** What the agent said to itself during long work that later edits followed. */
function scratchWork(find: Find): boolean {
  const note = agentNote(find);
  const { said, editedSince } = find.exchange;
  return Boolean(
    note && find.kind === 'context' && editedSince && said.length > LONG_ANSWER && isMidWork(note, find.exchange),
  );
}

const userNote = ({ kind, turn, passage }: Find): Passage | undefined =>
  turn.role === 'user' && kind === 'context' ? passage : undefined;

/** A question, or a request to look or to tell, that the reply dealt with. */
function answered(find: Find, chat: Chat): boolean {
  const note = userNote(find);
  const { answer } = find.exchange;
  if (!note || !answer || !exchangesAfter(find.exchange, chat) || gives(note)) return false;
  return !editsFiles(answer) && (says(note, 'chore', 'asks') || /[?？]/.test(note.text));
}

/** The few words that introduce a pasted document. */
function introduction(find: Find): boolean {
  const note = userNote(find);
  const { typed, pasted } = find.exchange;
  return Boolean(
    note &&
    note === typed.at(-1) &&
    note.terms.length < 9 &&
    !note.names &&
    pasted.some(({ origin }) => origin === 'document'),
  );
}

/** A description of something that a later exchange went over again, and changed. */
function reworked(find: Find, chat: Chat): boolean {
  const note = agentNote(find);
  return Boolean(
    note && find.kind === 'context' && !gives(note) && !says(note, 'failure') && workedOnSince(note, find, chat, 0.6),
  );
}

const CHECKS = [rediagnosed, overtakenPlan, actedOn, passing, scratchWork, oldList, reworked, answered, introduction];

export const isStaleNote = (find: Find, chat: Chat): boolean => CHECKS.some((check) => check(find, chat));
