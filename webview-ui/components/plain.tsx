import type { JSX } from 'preact';

/** Agents link each file that they name. The target is often longer than the sentence, and may be cut short. */
const FILE_LINK = /\[([^[\]\n]+)\]\((?:file:|cci:|\/)[^\s)]*\)?/g;
const BOLD = /(?<![\w*/])\*\*(\w[^*\n]*)\*\*/g;

const readable = (prose: string): string => prose.replace(FILE_LINK, '$1').replace(BOLD, '$1');

/** Stored text, with `code` set apart and without the markup that crowds out its words. */
export function Plain({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : readable(part)))}</>;
}
