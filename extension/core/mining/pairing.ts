// "The port was taken" means little until the reader knows what was asked, and "make it blue" until they know what "it" is.
import type { Chat, Exchange } from './chat.js';
import type { MinedItem } from './item.js';
import { splitBlocks } from './prose/blocks.js';
import { newPassage, says, type Passage } from './prose/passage.js';
import { clip, isQuestion, plain, splitSentences } from './prose/plain.js';
import { readWording } from './prose/wording.js';

const LONGEST_REQUEST = 140;
/** Of a pasted log or document, and of a summary, the passages that are tried. */
const MOST_TRIED = { pasted: 3, closing: 8 };

const sharedTerms = (a: Passage, b: Passage): number => a.terms.filter((term) => b.terms.includes(term)).length;

/** Two shared topic words show that a passage answers a request. One is enough where both open their turns. */
function fit(request: Passage, answer: Passage, { closing }: Exchange): number {
  const shared = sharedTerms(request, answer) + Number(request.leads && answer === closing[0]);
  return shared >= 2 ? shared : 0;
}

/** A prompt such as "ok, commit" or "still the same" names no subject. */
const namesSubject = (passage: Passage): boolean =>
  passage.terms.length + passage.names >= (says(passage, 'assent', 'persists', 'chore', 'points', 'chatter') ? 5 : 3);

function best(passages: Passage[], merit: (passage: Passage) => number): Passage | undefined {
  const [first] = passages.map((passage) => ({ passage, merit: merit(passage) })).sort((a, b) => b.merit - a.merit);
  return first?.merit ? first.passage : undefined;
}

/** The part of the prompt that an agent's passage answers. After "go on", that is in the prompt before. */
export function requestFor(answer: Passage, exchange: Exchange, { exchanges }: Chat): Passage | undefined {
  const subjectsOf = ({ typed, pasted }: Exchange): Passage[] =>
    [...typed, ...pasted.slice(0, MOST_TRIED.pasted)].filter(namesSubject);
  const [own, before] = [subjectsOf(exchange), exchanges[exchange.position - 1]];
  return best(own.length || !before ? own : subjectsOf(before), (request) => fit(request, answer, exchange));
}

/** The part of the agent's summary that answers a user's passage, among those that `trust` rates above 0. */
export function replyTo(request: Passage, exchange: Exchange, trust: (reply: Passage) => number): Passage | undefined {
  return best(exchange.closing.slice(0, MOST_TRIED.closing), (reply) => {
    const merit = fit(request, reply, exchange);
    return merit && merit * trust(reply);
  });
}

/** Characters of an answer in which the agent says what it understood. */
const OPENING = 700;

/** An answer often opens by saying the request again, with the names that the user left out. */
export function restatementOf(request: Passage, { answer }: Exchange): Passage | undefined {
  if (!answer) return undefined;
  const sentences = splitBlocks(answer.text.slice(0, OPENING))
    .filter(({ type }) => type === 'paragraph')
    .flatMap(({ text }) => splitSentences(plain(text)))
    .filter((text) => /[.!。！:：]$/.test(text))
    .map((text) => newPassage(text.replace(/[:：]$/, ''), readWording(text), answer, 0, false))
    .filter(
      (each) =>
        each.terms.length >= 4 &&
        !says(each, 'leaning', 'hedge', 'wavers', 'cause', 'fixed', 'chore', 'chatter', 'points', 'offer'),
    );
  return best(sentences, (each) => {
    const shared = sharedTerms(request, each);
    return shared + Math.min(each.names, 1) >= 2 && shared < each.terms.length - 1
      ? shared + Math.min(each.names, 2)
      : 0;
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

export function quoteRequest(request: Passage, { position }: Exchange, { exchanges }: Chat): MinedItem['about'] {
  const typed = [position - 1, position].some((at) => exchanges[at]?.typed.includes(request));
  return { text: `${typed ? '' : '(pasted) '}${clip(request.text, LONGEST_REQUEST)}`, turn: request.turn.index };
}
