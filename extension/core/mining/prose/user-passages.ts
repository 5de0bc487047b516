// Cuts a prompt into passages. People type in run-ons, so a short prompt is kept whole.
import type { Turn } from '../../transcript/session.js';
import { splitBlocks } from './blocks.js';
import { LONGEST_PASSAGE, newPassage, says, type Passage } from './passage.js';
import { ERROR_LINE, promptLines } from './pasted.js';
import { clip, plain, splitSentences } from './plain.js';
import { joinWording, readWording } from './wording.js';

/** Sentences that together are no longer than this stay together. */
const SHORT_PROMPT = 200;
/** Of a log only the errors are kept, and of a document its start. */
const MOST_PASTED = { typed: Infinity, machine: 3, document: 120 };

/** A run-on that is too long to quote, cut at its commas. */
function clauses(sentence: string): string[] {
  const pieces = [''];
  for (const clause of sentence.split(/(?<=[,;] |[，；])/)) {
    if (`${pieces.at(-1)}${clause}`.length > LONGEST_PASSAGE) pieces.push('');
    pieces[pieces.length - 1] += clause;
  }
  return pieces.filter(Boolean).map((each) => clip(each.trim(), LONGEST_PASSAGE));
}

export function userPassages(turn: Turn): Passage[] {
  const passages: Passage[] = [];
  const room = { ...MOST_PASTED };
  for (const { text: line, at, origin } of promptLines(splitBlocks(turn.text))) {
    if (room[origin] <= 0 || (origin === 'machine' && !ERROR_LINE.test(line))) continue;
    room[origin]--;
    const texts = origin === 'machine' ? [shortenLog(plain(line))] : splitSentences(plain(line)).flatMap(clauses);
    for (const text of texts) {
      const wording = readWording(text);
      if (!/[\p{L}\d]/u.test(text)) continue;
      const last = passages.at(-1);
      const bound =
        last &&
        (says(wording, 'leaning', 'continuing') ||
          /[:：,]$/.test(last.text) ||
          /^\p{Ll}/u.test(text) ||
          Math.min(wording.terms.length, last.terms.length) < 3);
      if (
        last?.origin === origin &&
        origin !== 'machine' &&
        last.text.length + text.length < (bound ? LONGEST_PASSAGE : SHORT_PROMPT)
      ) {
        const glue = /\p{P}$/u.test(last.text) ? ' ' : '; ';
        Object.assign(last, joinWording(last, wording), { text: last.text + glue + text });
      } else passages.push(Object.assign(newPassage(text, wording, turn, at, !last), { origin, nth: passages.length }));
    }
  }
  return passages.map(withoutLeadIn);
}

/** Drops a last sentence such as "Here is the log:", since what it introduces is not quoted with it. */
function withoutLeadIn(passage: Passage): Passage {
  const sentences = /[:：]$/.test(passage.text) ? splitSentences(passage.text) : [];
  const last = sentences.pop() ?? '';
  if (!sentences.length || readWording(last).terms.length > 6) return passage;
  const text = sentences.join(' ');
  return Object.assign(passage, readWording(text), { text });
}

/** A chain of wrapped errors ends with its cause. */
function shortenLog(line: string): string {
  return line.length <= 200 ? line : `${clip(line, 80)} ${line.slice(-110).replace(/^\S* /, '')}`;
}
