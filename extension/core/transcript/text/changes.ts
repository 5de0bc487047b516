export interface Change {
  written?: string;
  replaced?: string;
}

/** One change for each hunk of a diff. */
export function diffChanges(diff: string): Change[] {
  return diff.split(/^@@.*$/m).flatMap((hunk) => {
    const lines = hunk.split('\n').filter((line) => !/^(?:\+\+\+|---) /.test(line));
    const side = (sign: string): string =>
      lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : [])).join('\n');
    const [written, replaced] = [side('+'), side('-')];
    return written || replaced ? { written, ...(replaced && { replaced }) } : [];
  });
}

export interface SearchReplace extends Change {
  /** Offset of the SEARCH line. */
  start: number;
  /** Offset of the REPLACE line's end. */
  end: number;
}

/** The SEARCH/REPLACE blocks of aider, Cline and Roo. */
export function searchReplaceBlocks(text: string): SearchReplace[] {
  const blocks: SearchReplace[] = [];
  let search: RegExpExecArray | undefined;
  let divider: RegExpExecArray | undefined;
  const between = (from: RegExpExecArray, to: RegExpExecArray): string =>
    text.slice(from.index + from[0].length + 1, to.index - 1);
  for (const mark of text.matchAll(/^(?:[<-]{5,9} SEARCH|={5,9}|[>+]{5,9} REPLACE) *$/gm)) {
    if (mark[0].includes('SEARCH')) [search, divider] = [mark, undefined];
    else if (mark[0].startsWith('=')) divider ??= mark;
    else if (search && divider) {
      const replaced = between(search, divider).replace(/^(?::\w{1,12}:\d{1,9}\n){1,2}-{7}\n?/, '');
      const end = mark.index + mark[0].length;
      blocks.push({ start: search.index, end, written: between(divider, mark), ...(replaced && { replaced }) });
      search = undefined;
    }
  }
  return blocks;
}
