// A word may also start after an underscore or at a capital, as in `fileLock`. Scripts without spaces have no starts.
const WORD_START = String.raw`(?:(?<![\p{Ll}\p{Lu}\d])|(?![\p{Ll}\p{Lu}\d])|(?<!\p{Lu})(?=\p{Lu})|(?=\p{Lu}\p{Ll})|(?<=\d)(?=\D)|(?<=\D)(?=\d))`;

/** The `i` flag would hide the capitals from WORD_START. */
function inEitherCase(character: string): string {
  const [lower, upper] = [character.toLowerCase(), character.toUpperCase()];
  return lower === upper
    ? character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')
    : `(?:${[...new Set([character, lower, upper])].join('|')})`;
}

/** A pattern for any of the phrases, which come one on a line, at the start of a word. */
export function anyOf(phrases: string): RegExp | null {
  const literals = phrases
    .split('\n')
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/./gu, inEitherCase));
  return literals.length ? new RegExp(`${WORD_START}(?:${literals.join('|')})`, 'gu') : null;
}

/** How many of the sought words a text holds. */
export const wordsIn = (text: string, sought: RegExp | null): number =>
  new Set(sought ? text.match(sought)?.map((word) => word.toLowerCase()) : []).size;

/** The first mark in the passage that holds the most of the words: a turn can run to many screens. */
function bestOf(ranges: Range[], sought: RegExp | null): Range | undefined {
  const firsts = new Map<Element | null | undefined, Range>();
  for (const range of ranges) {
    const passage = range.startContainer.parentElement?.closest('p, li, tr, pre, .action, .action-detail');
    if (!firsts.has(passage)) firsts.set(passage, range);
  }
  const scored = [...firsts].map(([passage, range]) => ({ range, words: wordsIn(passage?.textContent ?? '', sought) }));
  return scored.sort((a, b) => b.words - a.words)[0]?.range;
}

function rangesOf(pattern: RegExp, root: Element): Range[] {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    for (const match of node.textContent?.matchAll(pattern) ?? []) {
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Scrolls to a turn and marks what was searched for, without touching its text. Returns how to unmark it. */
export function reveal(turn: HTMLElement, sought: RegExp | null): () => void {
  const marked = new Highlight();
  // The turn's Markdown is filled in by the same render, so it is whole only after it.
  queueMicrotask(() => {
    const ranges = sought ? rangesOf(sought, turn.lastElementChild ?? turn) : [];
    for (const range of ranges) marked.add(range);
    CSS.highlights.set('sought', marked);
    turn.focus({ preventScroll: true });
    const { top, bottom } = turn.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) turn.scrollIntoView();
    const first = bestOf(ranges, sought)?.getBoundingClientRect();
    if (first && first.bottom > innerHeight) scrollBy(0, first.top - innerHeight / 3);
  });
  return () => marked.clear();
}
