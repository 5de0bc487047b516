// Turns a block's Markdown into one line of plain words, and that line into sentences.

const LINK = /!?\[([^\]\n]{0,200})\]\((?:[^()\s]|\([^()\s]*\)){1,600}\)/g;
const TERMINAL = /@\[TerminalName:[^\]\n]{1,80}\]/g;
const MENTION = /@\[([^\]\n]{1,200})\]([a-zA-Z])?/g;
const DEEP_PATH = /(?<![\w/:.])(?:file:\/\/)?(?:[a-z]:|~)?(?:[/\\][\w.@%-]+){3,}([/\\][\w.@%-]+[/\\][\w.@%-]+)/gi;
// A tick, a cross or an empty box carries meaning; the other pictures only cost tokens.
const PICTURE = /(?![✅❌⬜↔])\p{Extended_Pictographic}|\u200d|\ufe0f|\u20e3/gu;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:[A-Z]\.[A-Z]|e\.g|i\.e|vs|etc|ex|\d)\.)\s+|(?<=\d{2}\.)\s+(?=\p{Lu})|(?<=[。！？])(?![”）」])\s*/u;

export const withoutLinks = (markdown: string): string => markdown.replace(LINK, '$1');

/** Backticks stay only where they show how far a command or an expression runs. */
export function plain(markdown: string): string {
  const ascii = !/[\x80-\uffff]/.test(markdown);
  let text = ascii ? markdown : markdown.normalize('NFC');
  if (text.includes('['))
    text = withoutLinks(text.replace(TERMINAL, '')).replace(MENTION, (_, name: string, next = '') =>
      next ? `${name} ${next}` : name,
    );
  if (/[/\\]/.test(text)) text = text.replace(DEEP_PATH, '…$1');
  if (/[`*]/.test(text)) {
    text = text.replace(
      /(?<!`)`+([^`]+)`+|\*\*|(?<![\w*/])\*([^\s*.][^*\n]{0,200})\*(?![\w*])/g,
      (_, code?: string, stressed?: string) => (code && /[\s<*]/.test(code) ? `\`${code}\`` : (code ?? stressed ?? '')),
    );
  }
  if (!ascii) text = text.replace(PICTURE, '');
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function splitSentences(line: string): string[] {
  // Most blocks are one sentence, and this test is far cheaper than the split.
  if (!/[.!?] |[。！？]/.test(line)) return line ? [line] : [];
  const sentences: string[] = [];
  let unclosed = false;
  for (const piece of line.split(SENTENCE_END)) {
    if (!piece) continue;
    const sentence: string = unclosed ? `${sentences.pop()} ${piece}` : piece;
    sentences.push(sentence);
    unclosed = sentence.length < 400 && /[`("]/.test(sentence) && isUnclosed(sentence);
  }
  return sentences;
}

function isUnclosed(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1;
  return count('`') % 2 === 1 || count('"') % 2 === 1 || count('(') > count(')');
}

/** At most `length` characters, ending at a clause or a word where one is near. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  const clause = Math.max(...[', ', '; ', ' — ', '. ', '，', '。'].map((mark) => start.lastIndexOf(mark)));
  const end = [clause, start.lastIndexOf(' ')].find((at) => at > length * 0.7);
  return `${start.slice(0, end)}…`;
}

export const isQuestion = (text: string): boolean => /[?？]\W{0,3}$|[吗么呢]$/.test(text.slice(-4));

export const fileName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
