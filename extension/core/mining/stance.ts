// How far the agent stood behind its words. An old proposal or a remark in mid-work must not read as the state of things.
import { editsFiles, exchangesAfter, isMidWork, type Chat, type Exchange } from './chat.js';
import type { MinedItem } from './item.js';
import { says, standsUnder, type Passage } from './prose/passage.js';
import { readWording } from './prose/wording.js';

/** Characters. Further on, "plan" or "option" is most often a mere mention. */
const OPENING = 50;

function proposes(passage: Passage, { answer }: Exchange): boolean {
  if (editsFiles(answer) || says(passage, 'fixed')) return false;
  const opening = readWording(passage.text.slice(0, OPENING));
  return !says(opening, 'done') && (standsUnder(passage, 'plan') || says(opening, 'plan', 'offer'));
}

export function stanceOf(passage: Passage, exchange: Exchange, chat: Chat): MinedItem['stance'] {
  if (exchangesAfter(exchange, chat) > 0 && proposes(passage, exchange)) return 'proposed';
  return isMidWork(passage, exchange) &&
    (editsFiles(exchange.answer) || says(passage, 'fleeting', 'failure', 'hedge', 'open'))
    ? 'mid-work'
    : undefined;
}
