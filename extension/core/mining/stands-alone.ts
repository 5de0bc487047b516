// A line of a briefing is read without the chat. Each check names one way in which a passage fails there.
import type { Find } from './chat.js';
import { says, type Passage } from './prose/passage.js';

const CODE = /(?:^|: )[\w.[\]]+ ?(?:[:+]?= \S|\(f?["'])|^(?:from \S+ )?import |^[a-z]+ [a-z-]+ .* # |[\u2500-\u257f]/;
export const LINE_NUMBER = /\.\w+:\d+|\b(?:[Ll]ines?|[Ll]inhas?|[Ll]íneas?|[Ll]ignes?|Zeilen?|L) ?\d+/;
const outsideCode = (text: string): string => text.replace(/`[^`]*`/g, '``');
const gives = (passage: Passage): boolean =>
  says(passage, 'reason', 'cause', 'choice', 'contrast', 'standing', 'trap', 'deferred', 'open', 'goal');

type Check = (passage: Passage) => boolean;

const AGENT_FAULTS: Record<string, Check> = {
  'code or a drawing outside a fence': ({ text }) => CODE.test(outsideCode(text)),
  'a short afterthought': (passage) => says(passage, 'continuing') && passage.terms.length < 9,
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

const USER_FAULTS: Record<string, Check> = {
  'a pointer to something unnamed': (passage) =>
    says(passage, 'points') && passage.terms.length + 2 * passage.names < 8,
  'a short question': (passage) =>
    (says(passage, 'asks') || /[?？]$/.test(passage.text)) && !says(passage, 'wish') && passage.terms.length < 9,
  'a chore': (passage) => says(passage, 'chore') && !gives(passage) && passage.terms.length < 10,
  'the middle of a thought': (passage) =>
    !passage.leads && /^(?:or|and|so|but|by)\b/.test(passage.text) && !gives(passage),
};

/** The kinds whose rules already ask for more than this does. */
const TRUSTED = new Set(['goal', 'instruction', 'dead-end', 'open']);

export function standsAlone({ kind, passage, turn }: Find): boolean {
  // A passage from another turn is quoted together with the answer to it.
  if (!passage || TRUSTED.has(kind) || passage.turn !== turn) return true;
  return !Object.values(passage.turn.role === 'user' ? USER_FAULTS : AGENT_FAULTS).some((fails) => fails(passage));
}
