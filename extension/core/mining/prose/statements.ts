// What an agent states in one block of prose, without its narration.
import type { Block } from './blocks.js';
import { LONGEST_PASSAGE, says } from './passage.js';
import { clip, isQuestion, plain, splitSentences } from './plain.js';
import { bothCues, joinWording, readWording, type Wording } from './wording.js';

export type Piece = Wording & { text: string };

export const LONGEST_LABEL = 70;
/** A passage may grow to this for a sentence that cannot stand without it. */
export const LONGEST_BOUND = 400;
/** Sentences that together are no longer than this stay together. */
const SHORT_PARAGRAPH = 200;
const SHORT_CODE = 150;
/** A sentence with fewer topic words is a label or an exclamation. */
const FEWEST_TERMS = 4;

const worded = (text: string, { terms, names, cues }: Wording): Piece => ({ text, terms, names, cues });
export const piece = (text: string): Piece => worded(text, readWording(text));
export const leadsIn = (text: string): boolean => /[:：]$/.test(text);
export const isLabel = (label: Piece): boolean =>
  (label.terms.length > 0 || says(label, 'open')) &&
  label.text.length <= LONGEST_LABEL &&
  !/[.!?。！？]$/.test(label.text) &&
  !says(label, 'narration', 'chatter');

export function join(first: Piece, glue: string, second: Piece): Piece {
  return worded(first.text + glue + second.text, joinWording(first, second));
}

const EXCLAMATION = /^[^—]{1,20} — (?=.{30})/;
const SUBORDINATE = /^(?:Once|When|While|After|Before|Given|Now that|To|With|For)\b/;
const LATER_CLAUSE = /[,;—] (?=(?:\S+ )?(?:I|let|vou|voy|je|ich|mình|tôi)\b)/g;

/** Leaves "the port is taken" of "Good — the port is taken, so I'll pick another". */
function core(sentence: string): Piece {
  const opening = (sentence.includes('—') && EXCLAMATION.exec(sentence)?.[0]) || '';
  const text =
    opening && !/[`\d]|\w\.\w/.test(opening) && readWording(opening).terms.length < 2
      ? sentence.slice(opening.length).replace(/^[a-z]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1))
      : sentence;
  // What lies further on is cut anyway.
  const start = text.slice(0, LONGEST_BOUND);
  for (const { index } of start.search(LATER_CLAUSE) < 0 ? [] : start.matchAll(LATER_CLAUSE)) {
    const clause = readWording(text.slice(index + 2, index + LONGEST_BOUND));
    if (!says(clause, 'narration') || says(clause, 'reason')) continue;
    const head = piece(`${text.slice(0, index).trimEnd()}.`);
    // "Since the port is taken" is no sentence, and nor is "It says".
    const stands = head.terms.length > 1 && !SUBORDINATE.test(text);
    if (stands && !says(readWording(text.slice(0, 12)), 'reason', 'hedge')) return head;
    const whole = piece(clip(text, LONGEST_PASSAGE));
    whole.cues = bothCues(whole.cues, clause.cues);
    return whole;
  }
  return piece(clip(text, LONGEST_PASSAGE));
}

/** "I'll use a queue instead of a lock" announces a move too, but it is also a decision. */
function isNarration(sentence: Piece): boolean {
  if (says(sentence, 'chatter') && (sentence.terms.length < 7 || !sentence.names)) return true;
  return says(sentence, 'narration') && (says(sentence, 'chore') || !says(sentence, 'cause', 'choice', 'futile'));
}

/** What the agent set in code or, within a sentence, in bold: it names something, in any script. */
function markedIn({ text }: Block): string[] {
  return /[`*]/.test(text)
    ? (text.match(/`[^`]+`|(?<=.)\*\*[^*]+\*\*/g) ?? []).map((span) => span.replace(/[`*]/g, ''))
    : [];
}

/** A block's sentences, each joined to the one that it leans on. */
export function statements(block: Block, beforeList = false): Piece[] {
  const pieces: Piece[] = [];
  let marked: string[] | undefined;
  let adjacent = false;
  for (const text of splitSentences(plain(block.text))) {
    const sentence = core(text);
    sentence.names ||= Number((marked ??= markedIn(block)).some((span) => sentence.text.includes(span)));
    const last: Piece | undefined = adjacent ? pieces.at(-1) : undefined;
    const saysSomething: boolean =
      sentence.terms.length > (sentence.names || last ? 0 : 2) ||
      block.type === 'item' ||
      !/[.!。！]$/.test(sentence.text);
    adjacent = saysSomething && !isNarration(sentence);
    if (!adjacent) continue;
    const bound =
      last &&
      (says(sentence, 'leaning', 'continuing') || Math.min(last.terms.length, sentence.terms.length) < FEWEST_TERMS);
    // A question at the end would make a question of the whole.
    const asks = isQuestion(text) || says(sentence, 'offer');
    // "Still to do:" heads its list, whatever came before it.
    const heads =
      beforeList && leadsIn(text) && says(sentence, 'open', 'done', 'deferred') && text.length < LONGEST_LABEL / 2;
    if (
      last &&
      !heads &&
      !(asks && last.terms.length >= FEWEST_TERMS) &&
      last.text.length + sentence.text.length < (bound ? LONGEST_BOUND : SHORT_PARAGRAPH)
    )
      pieces[pieces.length - 1] = join(last, ' ', sentence);
    else pieces.push(sentence);
    // The next sentence's "that" may mean the clause that was cut from this one.
    adjacent = sentence.text.endsWith(text.slice(-12));
  }
  return pieces;
}

const COMMIT_SUBJECT = /^(?:feat|fix|refactor|perf|docs|test|chore)(?:\(\S+\))?: .+/;

/** A code block or a quotation that is short enough to finish the sentence that introduces it. */
export function inlined({ type, text }: Block): Piece | null {
  const lines = (COMMIT_SUBJECT.exec(text)?.[0] ?? text)
    .replace(/\\\n/g, '')
    .split('\n')
    .filter((line) => !/^(?:#|\/\/|cd \S+$)/.test(line));
  const line = type === 'code' ? lines.join('; ').replace(/([;:{,]);/g, '$1') : lines.join(' ');
  if (!line || lines.length > 3 || line.length > SHORT_CODE) return null;
  return { ...piece(type === 'code' ? `\`${line}\`` : `“${plain(line)}”`), cues: 0 };
}
