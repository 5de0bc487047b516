// Lets a line of the defaults or of the steering overrule what stands in the draft.
import { readWording, shareIn } from '../mining/prose/wording.js';
import type { DefaultLine } from './defaults.js';
import { quotedIn } from './inert.js';
import { inSection, newItem } from './sections.js';
import type { Candidate } from './thread-items.js';

/** Words that say how much of a subject is meant, and not which. */
const VAGUE = readWording(
  'detail details entirely completely fully full everything anything thread discussion stuff part parts item line old earlier whole related verbatim problem issue output stdout stderr logs results',
).terms;
const OUTPUT =
  /\b(?:outputs?|stdout|stderr|logs?|results?|listings?|contents?|reports?|chatter|noise|pages|searches|reads)\b/i;
/** To drop the wrong thread costs more than to keep it, and the defaults were written with no session in mind. */
const ENOUGH = { keep: 0.5, other: 0.66, defaults: 0.75 };

/** What a thread only mentions is reason enough to keep it, but not to let it go. */
const MENTION = 0.6;

/** How well a subject names an item. Its own words break a tie. */
function fit(terms: string[], { text, kind, topics = [], mentions = [] }: Candidate): number {
  const own = readWording(kind === 'noise' ? text : quotedIn(text)).terms;
  return Math.max(shareIn(terms, [...own, ...topics]), MENTION * shareIn(terms, mentions)) + shareIn(terms, own) / 100;
}

/** A thread and the output that it made go by the same words, but are named apart. */
function bestFits(subject: string, meansOutput: boolean, items: Candidate[], enough: number): Candidate[] {
  const terms = readWording(subject).terms.filter((term) => !VAGUE.includes(term));
  const scored = items
    .filter((item) => item.kind === 'other' || (item.kind === 'noise') === meansOutput)
    .map((item) => ({ item, score: fit(terms, item) }))
    // A rule or a dead end goes only when it is named in full.
    .filter(({ item, score }) => score >= (item.kind === 'instruction' || item.kind === 'dead-end' ? 1 : enough));
  const best = Math.max(...scored.map(({ score }) => Math.floor(score * 10)));
  return scored.filter(({ score }) => Math.floor(score * 10) === best).map(({ item }) => item);
}

/** The items that a line speaks of. It may list several subjects. */
export function namedBy(
  { section, text }: DefaultLine,
  items: Candidate[],
  origin: 'defaults' | 'steering',
): Candidate[] {
  const list = text.replace(/\([^)]*\)|\b(?:except|but not|apart from|once|when|unless)\b.*/gi, '');
  const enough = ENOUGH[origin === 'defaults' ? origin : section === 'keep' ? 'keep' : 'other'];
  const open = items.filter((item) => origin === 'steering' || item.origin === 'draft');
  const subjects = list.split(/,| and | or /i);
  // In "lint and test output", the last word holds for both.
  const meansOutput = (subject: string): boolean => OUTPUT.test(/\S\s+\S/.test(subject) ? subject : list);
  return [...new Set(subjects.flatMap((subject) => bestFits(subject, meansOutput(subject), open, enough)))];
}

/** Adds the line in its own words, and moves what it names to its section. */
export function overrule(items: Candidate[], line: DefaultLine, origin: 'defaults' | 'steering'): Candidate[] {
  const { section, text, pointer } = line;
  const named = namedBy(line, items, origin);
  const own = newItem(section, text, { origin, pointer });
  const moved = named
    // A line that only another line put there is withdrawn, rather than said twice.
    .filter((item) => item.turns || item.origin === 'draft')
    .map((item) => ({ ...inSection(item, section, origin), pointer: pointer || item.pointer }));
  const others = items.filter((item) => !named.includes(item) && item.id !== own.id);
  const at = others.findIndex((item) => item.origin !== origin);
  return others.toSpliced(at < 0 ? others.length : at, 0, own, ...moved);
}
