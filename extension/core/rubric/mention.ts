import { plain, splitSentences } from '../mining/prose/plain.js';
import type { Session } from '../transcript/session.js';
import type { Locate } from './audit.js';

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
  return (anchor) => {
    for (const { index, text, commands } of turns.toReversed()) {
      const holder = [text, ...commands.map(({ output = '' }) => output)].find((each) => each.includes(anchor));
      if (holder) return { turn: index, context: sentenceWith(anchor, holder) };
    }
    return { turn: null, context: sentenceWith(anchor, compactions.at(-1)?.summary ?? '') };
  };
}
