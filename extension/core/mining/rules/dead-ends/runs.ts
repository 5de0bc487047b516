// A debugging run: the fault that opened it, and what later turns say of each attempt.
import { editsFiles, type Exchange } from '../../chat.js';
import { says, type Passage } from '../../prose/passage.js';
import { ERROR_LINE } from '../../prose/pasted.js';
import { changesIn, substance } from './changes.js';
import { complaintAbout, pastedError, sentencesOf } from './complaints.js';
import { namesError } from './same-error.js';
import { elsewhere, incomplete, neverRan, progressed, regressed, rejects } from './verdict-signs.js';

const LONGEST_RUN = 6;
const FIRST_VIEW = 500;

export const faultTerms = ({ text }: Passage): string[] => substance(text).terms;

/** The start of an answer, where the agent gives its view of the attempt before. */
export const viewOf = ({ answer }: Exchange): string => answer?.text.slice(0, FIRST_VIEW) ?? '';

/** Some exports show no edits. */
export const changesAgain = ({ answer }: Exchange): boolean =>
  editsFiles(answer) || Boolean(answer && changesIn(answer).length);

/** A prompt's word that something is wrong. */
export const reportIn = (exchange: Exchange): Passage | undefined =>
  pastedError(exchange) ??
  exchange.typed
    .slice(0, 2)
    .find((each) => says(each, 'failure', 'persists', 'objects') || rejects(each.text) || regressed(each.text));

function faultIn(exchange: Exchange): Passage | undefined {
  const named = exchange.typed
    .slice(0, 3)
    .flatMap(sentencesOf)
    .filter((each) => faultTerms(each).length >= 2 + Number(says(each, 'persists')));
  const error = exchange.pasted.slice(0, 3).find(({ text }) => ERROR_LINE.test(text) && namesError(text));
  return (pastedError(exchange) && error) ?? named.find((each) => says(each, 'failure', 'persists')) ?? named[0];
}

/** The latest prompt of the run that names the fault. */
export function openingFault({ position }: Exchange, exchanges: Exchange[]): Passage | undefined {
  for (let at = position; at > position - LONGEST_RUN; at--) {
    const [before, current] = [exchanges[at - 1], exchanges[at]];
    const fault = current && faultIn(current);
    if (fault || !before || !complaintAbout(before, current)) return fault;
  }
  return undefined;
}

/** What follows a complaint shows that the change was right as far as it went, or had not run. */
export function isExcused(complaint: Exchange, after: Exchange | undefined): boolean {
  const reply = complaint.typed[0]?.text ?? '';
  const [view, laterWord] = [viewOf(complaint), after?.typed[0]?.text ?? ''];
  if (progressed(reply) ?? elsewhere(reply) ?? progressed(view) ?? incomplete(view)) return true;
  if (progressed(laterWord) && !changesAgain(complaint)) return true;
  // Agents often blame a cache, and a further complaint shows that they were wrong.
  return Boolean(neverRan(`${view} ${laterWord}`)) && !complaintAbout(complaint, after);
}
