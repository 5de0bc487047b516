// The block is pasted into an agent's prompt, and much of it comes from a transcript.
import { clip } from '../mining/prose/plain.js';
import { neutralise } from '../text/frame.js';

/** One line that opens no fence or tag, and mentions no file for the host to attach. */
export function inertLine(text: string): string {
  return neutralise(text)
    .replace(/\s+/g, ' ')
    .replace(/`{3,}|~{3,}/g, '`')
    .replace(
      /<(?=[/!?]|[a-z]+[-_:][\w:-]+[ >]|(?:system|user|human|assistant|summary|analysis|instructions?)\b)/gi,
      '‹',
    )
    .replace(/(?<![\w`/.-])(?:@(?=\S)|#(?=[a-z]+:))/gi, (mark) => (mark === '@' ? '＠' : '＃'))
    .trim();
}

/** Words from the chat, between marks that they cannot close. */
export function quoted(text: string, length: number): string {
  const line = clip(inertLine(text).replace(/[“”]/g, '"'), length);
  return `“${line.split('`').length % 2 ? line : line.replace(/`(?=[^`]*$)/, '')}”`;
}

export const withoutQuotations = (text: string): string => text.replace(/“[^”]*”/g, '“”');

/** What an item quotes, or else all of it. */
export const quotedIn = (text: string): string => text.match(/(?<=“)[^”]+(?=”)/g)?.join(' ') ?? text;
