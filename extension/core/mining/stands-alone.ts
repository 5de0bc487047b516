// Each check names one way in which a passage makes no sense in a briefing, even beside its request or its reply.
import type { Find } from './chat.js';
import { says, type Passage } from './prose/passage.js';
import { readWording } from './prose/wording.js';

type Check = (passage: Passage) => boolean;

const CODE =
  /(?:^|: )[\w.[\]]+ ?(?:[:+]?= \S|\(f?["'])|^(?:from \S+ )?import |^[a-z]+ [a-z-]+ .* # |^<\w+>|<\/\w+>$|<\w+ \w+="| # .* # |^\/\/ |^[-+](?:def|func|const) |\); (?:return|\})|[\u2500-\u259f]/;
const SUGGESTION =
  /\b(?:your|sua|tu|votre|dein\w*) (?:sugges|suger|propos|idea|ideia|vorschlag)|\b(?:you|we|você|vc) (?:suggested|proposed|sugeriu)|sugeriste|你的?建议/i;
const ONE_OF_SEVERAL = /^(?:Op[tcç]\S+|Either|Method|Step|Pass?o|Bước)\b/;
const LEFT_OUT =
  /^If (?:yes|no|so|not)\b|\b(?:above|below|acima|abaixo|arriba|abajo|ci-dess(?:o)?us)(?=[.,:;)]|$| (?:is|are|in|no|na)\b)|\bas discussed\b/;
/** Characters. */
const OPENING = 40;
export const LINE_NUMBER = /\.[a-z]\w*:\d+|\b(?:[Ll]ines?|[Ll]inhas?|[Ll]íneas?|[Ll]ignes?|Zeilen?|L) ?\d+/;
export const FILE_NAME = /\w\.[a-z]{1,4}\b/;

const outsideCode = (text: string): string => text.replace(/`[^`]*`/g, '``');
/** Whether it gives a reason, a rule or a choice: something that outlasts its turn. */
const gives = (passage: Passage): boolean =>
  says(passage, 'reason', 'cause', 'choice', 'contrast', 'standing', 'trap', 'deferred', 'open', 'goal');
const pointsAtSuggestion: Check = ({ text, names }) => names < 2 && SUGGESTION.test(text);

/** A row that names its columns or a file, or carries a tick, can be read without the table's head. */
function lacksColumns({ text }: Passage): boolean {
  if (!text.includes(' – ') || /( – [^–:]{1,40}: [^–]+){2}/.test(text)) return false;
  const wide = text.split('; ').some((row) => row.split(' – ').length > 2);
  const terse = text.split(/ – |; /).length > text.length / 22 && text.split(' – ').length > 3;
  return terse || (wide && !FILE_NAME.test(text) && !/[a-z][A-Z]|\w_\w|✅/.test(text));
}

const AGENT_FAULTS: Record<string, Check> = {
  'code or a drawing outside a fence': ({ text }) => CODE.test(outsideCode(text)),
  'a question among statements': ({ text }) => /[?？](?:\s|$)/.test(outsideCode(text)),
  'code and little else': ({ text }) =>
    /[;{=]/.test(text) && (outsideCode(text).length < text.length * 0.45 || /= ?[{[]|=> ?[{(]/.test(outsideCode(text))),
  'a calculation': ({ text }) => (text.match(/ = |\$\$/g) ?? []).length >= 3,
  'a lead-in to nothing': (passage) =>
    passage.cutShort && !(passage.names && says(passage, 'done', 'fixed', 'removal', 'failure', 'reason')),
  'a line of an unnamed file': ({ text }) => LINE_NUMBER.test(text) && !FILE_NAME.test(text),
  'an earlier suggestion': pointsAtSuggestion,
  'cells without their columns': lacksColumns,
  'the middle of a thought': ({ text }) => /^(?!git |npm )[a-z]+ [a-z]+ /.test(text),
  'a list without its lead-in': ({ text, listed }) => listed && !/[:：]/.test(text) && text.split('; ').length > 2,
  'one option or step of several': ({ text }) => ONE_OF_SEVERAL.test(text),
  'a reply without its question': ({ text }) => /^(?:yes|no|yep|nope)\b\W+(?:it|that|they)\b/i.test(text),
  'praise that names nothing': (passage) =>
    says(passage, 'puffery') && !passage.names && !gives(passage) && !says(passage, 'removal', 'negation'),
  'a prompt to try it out': (passage) =>
    says(passage, 'prompts') &&
    says(readWording(passage.text.slice(0, OPENING)), 'prompts') &&
    !passage.text.includes('`') &&
    !gives(passage),
  'a pointer to what was left out': ({ text }) => LEFT_OUT.test(outsideCode(text)),
  'work under way': ({ text }) =>
    /^[A-Z]\w+(?:ing|ndo) [^.:;]* (?:and|y|e) \w+(?:ing|ndo) [^.:;]*\.?$/.test(text) &&
    !/ (?:is|are|was|were|will|would|should|es|é) /.test(text),
  'a cheer': ({ text, names }) => /[!！]$/.test(text) && !names,
};

const USER_FAULTS: Record<string, Check> = {
  'a pointer to something unnamed': (passage) =>
    says(passage, 'points') && passage.terms.length + 3 * passage.names < 4,
  'an earlier suggestion': pointsAtSuggestion,
  'paths and little else': ({ text }) => text.replace(/\S*[/\\]\S*[/\\]?\S*\.\w+\S*/g, '').length < text.length * 0.4,
  'a question and no wish': (passage) =>
    (says(passage, 'asks') || /[?？]$/.test(passage.text)) && !says(passage, 'wish') && !gives(passage),
  'small talk': (passage) =>
    says(passage, 'chatter') && !passage.names && !says(passage, 'wish', 'failure', 'persists'),
  'a chore': (passage) => says(passage, 'chore') && !gives(passage) && passage.terms.length < 10,
};

/** The kinds whose rules already ask for more than this does. */
const TRUSTED = new Set(['goal', 'instruction', 'dead-end', 'open']);

export function standsAlone({ kind, passage, turn }: Find): boolean {
  // A passage from another turn is quoted together with the answer to it.
  if (!passage || TRUSTED.has(kind) || passage.turn !== turn) return true;
  return !Object.values(turn.role === 'user' ? USER_FAULTS : AGENT_FAULTS).some((fails) => fails(passage));
}
