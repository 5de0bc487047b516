// Whether a prompt pastes the errors of the prompt before it.
import type { Exchange } from '../../chat.js';
import { newPassage, type Passage } from '../../prose/passage.js';
import { ERROR_LINE } from '../../prose/pasted.js';
import { plain } from '../../prose/plain.js';
import { readWording } from '../../prose/wording.js';

const MOST_LOG = 20_000;
/** A compiler's message need not say "error". */
const AT_LINE = /\.\w+:\d+:\d+:? \w+ \w/;
/** Code that handles errors, and lines that open or close any log. */
const NAMES_NO_ERROR =
  /[;{]$|\b(?:catch|throw|except|raise)\b|\.error\(|^(?:Traceback|at )|exit code|^\W*(?:\S+ ){0,2}\S*$/;

export const namesError = (line: string): boolean => !NAMES_NO_ERROR.test(line);

/** Times, ids and line numbers differ between two runs. */
const withoutNumbers = (text: string): string => text.replace(/\b[\da-f]*\d\w*/gi, '');

/** The first error that is named. Every one must be old, since two logs can open alike and end apart. */
export function repeatedError({ prompt: earlier }: Exchange, { prompt, typed, pasted }: Exchange): Passage | undefined {
  if (!prompt || !earlier) return undefined;
  const log = prompt.text.slice(-MOST_LOG);
  if (!pasted.some(({ origin }) => origin === 'machine') && !AT_LINE.test(log)) return undefined;
  const isTyped = (line: string): boolean => typed.some(({ text }) => text.includes(line.slice(0, 8)));
  const errors = log
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => AT_LINE.test(line) || (ERROR_LINE.test(line) && !isTyped(line)));
  const before = withoutNumbers(earlier.text.slice(-MOST_LOG));
  if (!errors.every((line) => before.includes(withoutNumbers(line).slice(-60)))) return undefined;
  const named = errors.find(namesError);
  const text = named && plain(named.replace(/^\S*[/\\]/, ''));
  return text ? Object.assign(newPassage(text, readWording(text), prompt, 0, false), { origin: 'machine' }) : undefined;
}
