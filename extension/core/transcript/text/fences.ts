export interface Fence {
  /** Offset of the opening line. */
  start: number;
  /** Offset of the closing line's end. */
  end: number;
  language: string;
  body: string;
}

/**
 * The fenced blocks that close. Replies get cut off inside a fence, so a fence that meets another opening line as long
 * as its own is taken for unclosed, where CommonMark would let it swallow what follows.
 */
export function closedFences(text: string): Fence[] {
  const fences: Fence[] = [];
  if (!text.includes('```') && !text.includes('~~~')) return fences;
  let open: { start: number; bodyStart: number; marks: string; language: string } | null = null;
  for (const line of text.matchAll(/^ {0,3}(`{3,12}|~{3,12})([^`\n]{0,200})$/gm)) {
    const [whole, marks = '', info = ''] = line;
    if (open && !marks.startsWith(open.marks)) continue;
    const end = line.index + whole.length;
    if (open && !info.trim()) {
      fences.push({
        start: open.start,
        end,
        language: open.language,
        body: text.slice(open.bodyStart, line.index - 1),
      });
      open = null;
    } else open = { start: line.index, bodyStart: end + 1, marks, language: info.trim() };
  }
  return fences;
}

/** Tells whether an offset lies inside a span. Offsets must be asked in rising order, which keeps a pass linear. */
export function spanFinder(spans: { start: number; end: number }[]): (offset: number) => boolean {
  let next = 0;
  return (offset) => {
    while ((spans[next]?.end ?? Infinity) <= offset) next++;
    return (spans[next]?.start ?? Infinity) < offset;
  };
}

/** The first match outside fences: documentation quotes a format's signature inside one. */
export function firstUnfenced(text: string, pattern: RegExp): RegExpExecArray | undefined {
  let inFence: ReturnType<typeof spanFinder> | undefined;
  for (const match of text.matchAll(pattern)) {
    inFence ??= spanFinder(closedFences(text));
    if (!inFence(match.index)) return match;
  }
  return undefined;
}

/** Drops the marks that lie in a fence which also holds `signature`: a whole transcript, quoted. */
export function withoutQuoted(text: string, marks: RegExpExecArray[], signature: RegExp): RegExpExecArray[] {
  if (!marks.some((mark) => mark.index > 0 && signature.test(mark[0]))) return marks;
  const inFence = spanFinder(closedFences(text).filter((fence) => signature.test(fence.body.slice(0, 600))));
  return marks.filter((mark) => !inFence(mark.index));
}
