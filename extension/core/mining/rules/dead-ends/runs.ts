// A debugging run: the fault that opened it, and what later turns say of each attempt.
import { editsFiles, type Exchange } from '../../chat.js';
import { says, type Passage } from '../../prose/passage.js';
import { ERROR_LINE } from '../../prose/pasted.js';
import { readWording } from '../../prose/wording.js';
import { changesIn, substance, weightOf } from './changes.js';
import { complaintAbout, pastedError, sentencesOf } from './complaints.js';
import { namesError } from './same-error.js';
import { bareFailure, elsewhere, incomplete, neverRan, progressed, rejects } from './verdict-signs.js';

const LONGEST_RUN = 6;
const FIRST_VIEW = 500;
const DIAGNOSIS = 200;

export const faultTerms = ({ text }: Passage): string[] => substance(text).terms;

/** The start of an answer, where the agent gives its view of the attempt before. */
export const viewOf = ({ answer }: Exchange): string => answer?.text.slice(0, FIRST_VIEW) ?? '';

/** Some exports show no edits. */
export const changesAgain = ({ answer }: Exchange): boolean =>
  editsFiles(answer) || Boolean(answer && changesIn(answer).length);

/** An agent that only explains or asks has not given up its fix. A further complaint shows that it should have. */
const triesAgain = (complaint: Exchange, after: Exchange | undefined): boolean =>
  !complaint.answer ||
  complaint.answer.text.includes('```') ||
  Boolean(complaintAbout(complaint, after)) ||
  changesAgain(complaint);

/** A prompt's word that something is wrong. */
export const reportIn = (exchange: Exchange): Passage | undefined =>
  pastedError(exchange) ??
  exchange.typed.slice(0, 2).find((each) => says(each, 'failure', 'persists', 'objects') || rejects(each.text));

/** A feature that was asked for and then has a fault is unfinished, and stays. Only a cure can fail. */
export function isDebugging(exchange: Exchange, exchanges: Exchange[]): boolean {
  const { typed, position } = exchange;
  const before = exchanges[position - 1];
  if (pastedError(exchange) ?? (before && complaintAbout(before, exchange))) return true;
  if (typed.slice(0, 3).some((each) => says(each, 'failure', 'persists'))) return true;
  if (typed.slice(0, 1).some((each) => says(each, 'negation') && !says(each, 'standing', 'wish', 'objects')))
    return true;
  const diagnosed = says(readWording(viewOf(exchange).slice(0, DIAGNOSIS)), 'cause', 'reason', 'fixed');
  return diagnosed && !typed.some((each) => says(each, 'wish'));
}

/** A guess at the cause, or little more than "not fixed". */
const namesNothing = ({ text, terms }: Passage): boolean =>
  says(readWording(text.slice(0, 15)), 'hedge') || (weightOf(terms) <= 5 && Boolean(bareFailure(text)));

function faultIn(exchange: Exchange): Passage | undefined {
  const named = exchange.typed
    .slice(0, 3)
    .flatMap(sentencesOf)
    .filter((each) => weightOf(faultTerms(each)) >= 2 + Number(says(each, 'persists')) && !namesNothing(each));
  const error = exchange.pasted.slice(0, 3).find(({ text }) => ERROR_LINE.test(text) && namesError(text));
  const message = exchange.pasted.length === 1 ? exchange.pasted.find(namesFault) : undefined;
  return (
    (pastedError(exchange) && error) ?? named.find((each) => says(each, 'failure', 'persists')) ?? named[0] ?? message
  );
}

export const namesFault = (reply: Passage): boolean => weightOf(faultTerms(reply)) >= 2.5 && !bareFailure(reply.text);

/** The latest prompt of the run that names the fault. After a screenshot, only the agent's diagnosis does. */
export function openingFault(exchange: Exchange, exchanges: Exchange[], reach = LONGEST_RUN): Passage | undefined {
  const before = exchanges[exchange.position - 1];
  const complaint = before && complaintAbout(before, exchange);
  const goesOn = before && reach > 0 && (complaint ?? exchange.typed.some(namesNothing));
  const earlier = (): Passage | undefined => (goesOn ? openingFault(before, exchanges, reach - 1) : undefined);
  // What follows a bare "still broken" is mostly a plea.
  const fault =
    complaint && !namesFault(complaint) ? (earlier() ?? faultIn(exchange)) : (faultIn(exchange) ?? earlier());
  return fault ?? exchange.said.slice(0, 2).find((each) => says(each, 'cause') && namesFault(each));
}

/** What follows a complaint shows that the change was right as far as it went, or had not run. */
export function isExcused(complaint: Exchange, after: Exchange | undefined): boolean {
  const reply = complaint.typed[0]?.text ?? '';
  const [view, laterWord] = [viewOf(complaint), after?.typed[0]?.text ?? ''];
  if (progressed(reply) ?? elsewhere(reply) ?? progressed(view) ?? incomplete(view)) return true;
  if (!triesAgain(complaint, after) || (progressed(laterWord) && !changesAgain(complaint))) return true;
  // Agents often blame a cache, and a further complaint shows that they were wrong.
  return Boolean(neverRan(`${view} ${laterWord}`)) && !complaintAbout(complaint, after);
}
