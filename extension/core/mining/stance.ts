// How far the agent stood behind its words. An old proposal or a remark in mid-work must not read as the state of things.
import { editsFiles, exchangesAfter, isMidWork, type Chat, type Exchange } from './chat.js';
import type { MinedItem } from './item.js';
import { says, standsUnder, type Passage } from './prose/passage.js';
import { readWording, type Wording } from './prose/wording.js';

/** Characters. Further on, "plan" or "option" is most often a mere mention. */
const OPENING = 50;
const MOST_READ = 12;

const openingOf = ({ text }: Passage): Wording => readWording(text.slice(0, OPENING));

/** Some exports show no edits, and only the summary tells of them. */
const didWork = ({ answer, closing }: Exchange): boolean =>
  editsFiles(answer) ||
  closing.slice(0, MOST_READ).some((each) => says(each, 'done', 'fixed') && says(openingOf(each), 'done', 'fixed'));

const proposes = (passage: Passage, exchange: Exchange): boolean =>
  (standsUnder(passage, 'plan') || says(openingOf(passage), 'plan', 'offer')) &&
  !says(passage, 'done', 'fixed') &&
  !didWork(exchange);

export function stanceOf(passage: Passage, exchange: Exchange, chat: Chat): MinedItem['stance'] {
  if (exchangesAfter(exchange, chat) > 0 && proposes(passage, exchange)) return 'proposed';
  return isMidWork(passage, exchange) &&
    (editsFiles(exchange.answer) || says(passage, 'fleeting', 'failure', 'hedge', 'open'))
    ? 'mid-work'
    : undefined;
}
