// "The port was taken" means little until the reader knows what was asked, and "make it blue" until they know what "it" is.
import { offerIn, type Chat, type Exchange } from './chat.js';
import { PASTED_MARK } from './companions.js';
import type { MinedItem } from './item.js';
import { says, type Passage } from './prose/passage.js';
import { clip, isQuestion } from './prose/plain.js';
import type { Wording } from './prose/wording.js';

const LONGEST_REQUEST = 140;
/** Of a pasted log or document, and of a summary, the passages that are tried. */
const MOST_TRIED = { pasted: 3, closing: 8 };

const sharedTerms = (a: Wording, b: Wording): number => a.terms.filter((term) => b.terms.includes(term)).length;

/** Two shared topic words show that a passage answers a request. One is enough where both open their turns. */
function fit(request: Passage, answer: Wording, { closing }: Exchange): number {
  const shared = sharedTerms(request, answer) + Number(request.leads && answer === closing[0]);
  return shared >= 2 ? shared : 0;
}

/** A prompt such as "ok, commit" or "still the same" names no subject. */
export const namesSubject = (passage: Passage): boolean =>
  passage.terms.length + passage.names >= (says(passage, 'assent', 'persists', 'chore', 'points', 'chatter') ? 5 : 3);

function best(passages: Passage[], merit: (passage: Passage) => number): Passage | undefined {
  const [first] = passages.map((passage) => ({ passage, merit: merit(passage) })).sort((a, b) => b.merit - a.merit);
  return first?.merit ? first.passage : undefined;
}

/** Prompts such as "go on" that are passed over on the way back to a request. */
const MOST_NUDGES = 6;

/** Characters. */
const LONGEST_NUDGE = 40;

/** A slash command, or a paste that left no passage, is as short in words and asks something new. */
function onlyNudges({ prompt, typed }: Exchange): boolean {
  if (!prompt || prompt.text.length > LONGEST_NUDGE || prompt.text.startsWith('/')) return false;
  return (
    typed.length > 0 &&
    typed.every((each) => !each.names && each.terms.length <= (says(each, 'assent', 'chore') ? 2 : 0))
  );
}

/** The exchange whose prompt this one still answers: its own, unless that only says "go on". */
function askedIn(exchange: Exchange, { exchanges }: Chat): Exchange {
  const recent = exchanges.slice(Math.max(exchange.position - MOST_NUDGES, 0), exchange.position + 1);
  // "Yes" to the agent's question starts something new.
  const answers = ({ position }: Exchange): boolean => {
    const before = exchanges[position - 1];
    return Boolean(before && offerIn(before));
  };
  return recent.findLast((each) => !onlyNudges(each) || answers(each)) ?? exchange;
}

const subjectsOf = ({ typed, pasted }: Exchange): Passage[] =>
  [...typed, ...pasted.slice(0, MOST_TRIED.pasted)].filter(namesSubject);

/** The part of the prompt whose words an agent's passage takes up. */
export function requestFor(answer: Wording, exchange: Exchange, chat: Chat): Passage | undefined {
  return best(subjectsOf(askedIn(exchange, chat)), (request) => fit(request, answer, exchange));
}

/** What heads an answer: the prompt's opening, unless the answer is to another of its parts. Of a log, the last error. */
export function gistFor(answer: Wording, exchange: Exchange, chat: Chat): Passage | undefined {
  const asked = askedIn(exchange, chat);
  if (onlyNudges(asked)) return undefined;
  const { typed, pasted } = asked;
  const error = pasted.findLast(({ origin }) => origin === 'machine');
  const gist = typed.find(namesSubject) ?? error ?? pasted.find(namesSubject) ?? typed[0] ?? pasted[0];
  return gist && sharedTerms(gist, answer) ? gist : (requestFor(answer, exchange, chat) ?? gist);
}

/** The part of the agent's summary that answers a user's passage, among those that `trust` rates above 0. */
export function replyTo(request: Passage, exchange: Exchange, trust: (reply: Passage) => number): Passage | undefined {
  return best(exchange.closing.slice(0, MOST_TRIED.closing), (reply) => {
    const merit = fit(request, reply, exchange);
    return merit && merit * trust(reply);
  });
}

/** What the user said next about the same thing. It may overturn the passage, which must not be read without it. */
export function reactionTo(
  passage: Passage,
  exchange: Exchange,
  { exchanges }: Chat,
  risky: boolean,
): Passage | undefined {
  const next = exchanges[exchange.position + 1];
  if (!next || !exchange.editedSince) return undefined;
  const leastShared = risky ? 2 : 4;
  return best(next.typed.slice(0, 3), (reaction) => {
    const against = reaction.leads && says(reaction, 'objects', 'persists', 'undid');
    const shared = sharedTerms(reaction, passage) + (against ? 2 : 0);
    return shared >= leastShared && !isQuestion(reaction.text) ? shared : 0;
  });
}

export function quoteRequest(request: Passage, exchange: Exchange, chat: Chat): NonNullable<MinedItem['about']> {
  const typed = askedIn(exchange, chat).typed.includes(request);
  return {
    text: `${typed ? '' : PASTED_MARK}${clip(request.text, LONGEST_REQUEST)}`,
    turn: request.turn.index,
    place: { nth: request.nth, block: request.at },
  };
}
