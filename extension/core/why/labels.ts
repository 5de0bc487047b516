// What the editor says of a change in a few words.
import { counted } from '../text/display.js';
import type { Claim } from './blame.js';
import type { Change } from './change.js';
import type { LineRange } from './functions.js';
import type { Request } from './request.js';

const FEW_WORDS = 56;

/** The reason, or failing that the request, cut at a word. */
export function inFewWords({ reason, request, title, certain }: Change): string {
  const text = (reason ?? request?.text ?? title).replaceAll('`', '');
  const [sentence = text] = text.split(/(?<=.{24}[.!?])\s/);
  const start = [...sentence].slice(0, FEW_WORDS).join('');
  const short = start === sentence ? sentence.replace(/\.$/, '') : `${start.replace(/[\s,;:]+\S{0,20}$/, '')}…`;
  return certain ? short : `(likely) ${short}`;
}

export function countRecords({ deadEnds, decisions }: { deadEnds: number; decisions: number }): string[] {
  return [...(deadEnds ? [counted(deadEnds, 'dead end')] : []), ...(decisions ? [counted(decisions, 'decision')] : [])];
}

/** The latest edit that wrote a line of the range: the answer to "why was this changed". */
export function latestIn(claims: (Claim | null)[], { start, end }: LineRange): Claim | null {
  return claims
    .slice(start, end + 1)
    .reduce((latest, claim) => (claim && claim.edit > (latest?.edit ?? -1) ? claim : latest), null);
}

/** No person typed a subagent's prompt. */
export const requestLabel = ({ subagent }: Pick<Change, 'subagent'>): string =>
  subagent ? 'Delegated task' : 'Request';

/** Names a change in a link or a route. */
export const changeKey = ({ session, turn }: Pick<Change, 'session' | 'turn'>): string => `${session}:${turn}`;

export const requestInFull = ({ text, approval }: Request): string =>
  approval ? `${text} (then: “${approval}”)` : text;
