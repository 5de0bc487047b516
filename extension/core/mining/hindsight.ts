// Later turns overturn earlier ones. Each check says whether a find no longer holds at the chat's end.
import { exchangesAfter, laterExchanges, type Chat, type Find } from './chat.js';
import { says, type Passage } from './prose/passage.js';
import { shareIn } from './prose/wording.js';
import { complaintAbout, isBare, TEST_TALLY } from './rules/dead-ends.js';

/** A claim of success, or a diagnosis, that the next prompt denied. */
function contradicted({ kind, passage, exchange, turn }: Find, { exchanges }: Chat): boolean {
  if (!passage || turn.role === 'user' || kind === 'dead-end') return false;
  if (kind !== 'done' && kind !== 'decision' && !says(passage, 'fixed', 'cause', 'reason')) return false;
  const complaint = complaintAbout(exchange, exchanges[exchange.position + 1]);
  return Boolean(complaint && (isBare(complaint) || shareIn(complaint.terms, passage.terms) > 0));
}

function laterPassages({ exchange }: Find, chat: Chat, sort: 'closing' | 'typed'): Passage[] {
  return laterExchanges(exchange, chat).flatMap((later) => later[sort]);
}

const covers = (later: Passage, { terms }: Passage, share: number): boolean => shareIn(terms, later.terms) >= share;

/** Open work that a later summary reports as done. */
function finished(find: Find, chat: Chat): boolean {
  const { passage } = find;
  if (!passage || !(find.kind === 'open' || (find.turn.role === 'assistant' && says(passage, 'open')))) return false;
  return laterPassages(find, chat, 'closing').some(
    (later) =>
      says(later, 'done', 'fixed') && !says(later, 'open') && covers(later, passage, find.kind === 'open' ? 0.5 : 0.65),
  );
}

/** An instruction that the user gave again in much the same words, perhaps with another value. */
function replaced(find: Find, chat: Chat): boolean {
  const { passage } = find;
  if (!passage || find.kind !== 'instruction') return false;
  return laterPassages(find, chat, 'typed').some((later) => says(later, 'standing') && covers(later, passage, 0.7));
}

/** A count of passing tests is out of date once files have changed and been counted again. */
function recounted(find: Find, chat: Chat): boolean {
  const { passage } = find;
  if (
    !passage ||
    find.turn.role === 'user' ||
    !['done', 'context'].includes(find.kind) ||
    passage.terms.length > 18 ||
    !TEST_TALLY.test(passage.text)
  )
    return false;
  return laterPassages(find, chat, 'closing').some(({ text }) => TEST_TALLY.test(text));
}

/** "It should work now" is worth reading only while nobody has tried it. */
function foretold({ passage, exchange, turn, kind }: Find, chat: Chat): boolean {
  if (!passage || turn.role === 'user' || kind === 'dead-end' || !says(passage, 'promise')) return false;
  return exchangesAfter(exchange, chat) > 0 && !says(passage, 'done', 'cause', 'reason') && !passage.text.includes('`');
}

const CHECKS = [contradicted, foretold, finished, replaced, recounted];

export const isOverturned = (find: Find, chat: Chat): boolean => CHECKS.some((check) => check(find, chat));
