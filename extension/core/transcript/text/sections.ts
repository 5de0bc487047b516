export interface Section {
  mark: RegExpExecArray;
  /** From the mark's end to the next mark. */
  body: string;
}

export function sectionsAt(text: string, marks: RegExpExecArray[]): Section[] {
  return marks.map((mark, n) => ({ mark, body: text.slice(mark.index + mark[0].length, marks[n + 1]?.index) }));
}

/** Drops the rule that separates a message from the next. */
export function withoutClosingRule(body: string): string {
  const text = body.trimEnd();
  return text === '---' || text.endsWith('\n---') ? text.slice(0, -3).trimEnd() : text;
}

/** Drops the rules and headings that people type between two chats in one file. */
export function withoutDivider(body: string): string {
  let text = body.trimEnd();
  for (;;) {
    const lastLine = text.lastIndexOf('\n');
    if (lastLine < 0 || !/^(?:#{1,3} |[-=*_]{3,200}$)/.test(text.slice(lastLine + 1))) return text;
    text = text.slice(0, lastLine).trimEnd();
  }
}
