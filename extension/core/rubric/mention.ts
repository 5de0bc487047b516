import { plain, splitSentences } from '../mining/prose/plain.js';
import type { Session } from '../transcript/session.js';
import type { Locate } from './audit.js';
import { OPENING } from './block.js';

const LEAD = 100;

/** An anchor is of no use bare, so it is given back with the last sentence that has it. */
export function locatorIn({ turns, compactions }: Session): Locate {
  const sentenceWith = (anchor: string, text: string): string => {
    const line = text.split('\n').findLast((each) => each.includes(anchor)) ?? '';
    const words = plain(line.replace(/^\s*(?:[-*#>|]+|\d+\.)\s/, ''));
    const sentence = splitSentences(words).findLast((each) => each.includes(anchor)) ?? '';
    const at = sentence.indexOf(anchor);
    if (sentence.length < anchor.length + 8) return '';
    return at > LEAD ? `…${sentence.slice(at - LEAD).replace(/^\S* /, '')}` : sentence;
  };
  const latestFirst = turns.toReversed();
  // Prose explains an anchor better than a command's output does. A rubric that was shown in the chat only lists it.
  const texts = [
    ...latestFirst.filter(({ text }) => !text.includes(OPENING)).map(({ index, text }) => ({ turn: index, text })),
    ...latestFirst.flatMap(({ index, commands }) => commands.map(({ output = '' }) => ({ turn: index, text: output }))),
    { turn: null, text: compactions.at(-1)?.summary ?? '' },
  ];
  return (anchor) => {
    const holder = texts.find(({ text }) => text.includes(anchor));
    return { turn: holder?.turn ?? null, context: sentenceWith(anchor, holder?.text ?? '') };
  };
}
