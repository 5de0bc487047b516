// A line of a briefing is read without the chat. Each check names one way in which a passage fails there.
import type { Find } from './chat.js';
import { says, saysOrStandsUnder, type Passage } from './prose/passage.js';

const CODE =
  /(?:^|: )[\w.[\]]+ ?(?:[:+]?= \S|\(f?["'])|^(?:from \S+ )?import |^[a-z]+ [a-z-]+ .* # |^<\w+>|<\/\w+>$|<\w+ \w+="| # .* # |[\u2500-\u257f]/;
export const LINE_NUMBER = /\.\w+:\d+|\b(?:[Ll]ines?|[Ll]inhas?|[Ll]íneas?|[Ll]ignes?|Zeilen?|L) ?\d+/;
const EARLY_PRONOUN = /^(?:\S+ ){0,3}(?:it|they|them)\b/i;
const outsideCode = (text: string): string => text.replace(/`[^`]*`/g, '``');
export const gives = (passage: Passage): boolean =>
  says(passage, 'reason', 'cause', 'choice', 'contrast', 'standing', 'trap', 'deferred', 'open', 'goal');

type Check = (passage: Passage) => boolean;

const SUGGESTION =
  /\b(?:your|sua|tu|votre|dein\w*) (?:sugges|suger|propos|idea|ideia|vorschlag)|\b(?:you|we|você|vc) (?:suggested|proposed|sugeriu)|sugeriste|你的?建议/i;
const pointsAtSuggestion: Check = ({ text, names }) => names < 2 && SUGGESTION.test(text);

const AGENT_FAULTS: Record<string, Check> = {
  'code or a drawing outside a fence': ({ text }) => CODE.test(outsideCode(text)),
  'a short afterthought': (passage) => says(passage, 'continuing') && passage.terms.length < 9,
  'a question among statements': ({ text }) => /[?？](?:\s|$)/.test(outsideCode(text)),
  'code and little else': ({ text }) =>
    /[;{=]/.test(text) && (outsideCode(text).length < text.length * 0.45 || /= ?[{[]|=> ?[{(]/.test(outsideCode(text))),
  'a calculation': ({ text }) => (text.match(/ = |\$\$/g) ?? []).length >= 3,
  'an earlier suggestion': pointsAtSuggestion,
  'cells without their columns': (passage) =>
    passage.text.split(/ – |; /).length > passage.text.length / 22 && passage.text.split(' – ').length > 3,
  'steps in a line of code': (passage) => LINE_NUMBER.test(passage.text) && !gives(passage),
  'a bare pronoun': ({ text, names }) => !names && EARLY_PRONOUN.test(text),
  'a step of a walk-through': (passage) =>
    passage.listed && !passage.names && saysOrStandsUnder(passage, 'plan') && !gives(passage),
  'a reply without its question': (passage) => /^(?:yes|no|yep|nope)\b\W+(?:it|that|they)\b/i.test(passage.text),
  'a cheer': ({ text, names }) => /[!！]$/.test(text) && !names,
  'a list without its lead-in': ({ text, listed }) =>
    listed && !/[:：]/.test(text) && (/^[a-z]+ /.test(text) || text.split('; ').length > 2),
  'a place in a file and little else': ({ text, terms }) => LINE_NUMBER.test(text) && terms.length < 9,
  'a lead-in to nothing': (passage) =>
    passage.cutShort && ((says(passage, 'points') && !passage.names) || !gives(passage) || /: \S+$/.test(passage.text)),
  'a list of generalities': (passage) =>
    passage.listed && !passage.names && !gives(passage) && !says(passage, 'done', 'fixed'),
  'a remark about nothing named': (passage) => !passage.names && !gives(passage) && passage.terms.length < 7,
  'a pointer to something unnamed': (passage) => says(passage, 'points') && !passage.names && passage.terms.length < 8,
};

const READER = /\b(?:you|your|você|vous|bạn)\b|[你您]/i;

/** No rule vouches for a note, so more is asked of it. */
const NOTE_FAULTS: Record<string, Check> = {
  'a generality': (passage) =>
    !passage.names && !says(passage, 'reason', 'cause', 'choice', 'trap', 'deferred', 'done'),
  'a sentence about something unnamed': (passage) =>
    says(passage, 'leaning') && !passage.listed && !says(passage, 'cause', 'reason') && passage.names < 2,
  'a guess': (passage) => says(passage, 'hedge') && !says(passage, 'cause', 'trap', 'deferred'),
  'a suggestion without a reason': (passage) => says(passage, 'plan') && !gives(passage) && !says(passage, 'done'),
  'a label and little else': ({ text, terms }) => /[:：]/.test(text) && terms.length < 7 && !text.includes('`'),
  coaching: (passage) => READER.test(passage.text) && !gives(passage) && !says(passage, 'done'),
};

const USER_FAULTS: Record<string, Check> = {
  'a pointer to something unnamed': (passage) =>
    (says(passage, 'points') || EARLY_PRONOUN.test(passage.text)) && passage.terms.length + 3 * passage.names < 10,
  'an earlier suggestion': pointsAtSuggestion,
  'a short question': (passage) =>
    (says(passage, 'asks') || /[?？]$/.test(passage.text)) && !says(passage, 'wish') && passage.terms.length < 9,
  'a question and no wish': (passage) =>
    (says(passage, 'asks') || /[?？]$/.test(passage.text)) && !says(passage, 'wish') && !gives(passage),
  'a remark about nothing named': (passage) =>
    !passage.names && !gives(passage) && !says(passage, 'wish', 'failure', 'objects') && passage.terms.length < 6,
  'a scrap of a long prompt': (passage) =>
    !passage.leads && !passage.names && !gives(passage) && !says(passage, 'wish'),
  'paths and little else': ({ text }) => text.replace(/\S*[/\\]\S*[/\\]?\S*\.\w+\S*/g, '').length < text.length * 0.4,
  'small talk': (passage) =>
    says(passage, 'chatter') && !passage.names && !says(passage, 'wish', 'failure', 'persists'),
  'a chore': (passage) => says(passage, 'chore') && !gives(passage) && passage.terms.length < 10,
  'the middle of a thought': (passage) =>
    !passage.leads && /^(?:or|and|so|but|by)\b/.test(passage.text) && !gives(passage),
};

/** The kinds whose rules already ask for more than this does. */
const TRUSTED = new Set(['goal', 'instruction', 'dead-end', 'open']);

export function standsAlone({ kind, passage, turn }: Find): boolean {
  // A passage from another turn is quoted together with the answer to it.
  if (!passage || TRUSTED.has(kind) || passage.turn !== turn) return true;
  const passes = (faults: Record<string, Check>): boolean => !Object.values(faults).some((fails) => fails(passage));
  if (turn.role === 'user') return passes(USER_FAULTS);
  return passes(AGENT_FAULTS) && (kind !== 'context' || passes(NOTE_FAULTS));
}
