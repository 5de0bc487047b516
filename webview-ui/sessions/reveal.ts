/** A pattern for any of the phrases, which come one on a line. */
export function anyOf(phrases: string): RegExp | null {
  const literals = phrases
    .split('\n')
    .filter(Boolean)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return literals.length ? new RegExp(literals.join('|'), 'gi') : null;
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
    const first = ranges[0]?.getBoundingClientRect();
    if (first && first.bottom > innerHeight) scrollBy(0, first.top - innerHeight / 3);
  });
  return () => marked.clear();
}
