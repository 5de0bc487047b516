// Finds functions by their first line and their indentation, for languages whose symbols the editor does not know.

/** Lines from 0, both included. */
export interface LineRange {
  start: number;
  end: number;
}

const LONGEST_OPENING = 300;
const OPENING = new RegExp(
  [
    /^(?:(?:export|default|async|pub(?:\(\w+\))?|public|private|protected|internal|static|override|suspend|unsafe|local|class) )*(?:function\*?|def|defp|func|fn|fun|sub|procedure) [\w(*]/,
    /^(?:export )?(?:const|let|var) [\w$]+(?:: [^=]+)? = (?:async )?(?:function\b|(?:\([^)]*\)|[\w$]+)(?:: [^=]+)? =>)/,
    /^(?!(?:if|else|for|foreach|while|switch|catch|return|using|lock|with|new|await|do|match)\b)(?:[\w<>[\],.*&:?]+ )*[\w$:~]+\([^;()]*\)[^;=(]*\{$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** At a function's own depth these still belong to it: the end of its parameters, or a brace on its own line. */
const CONTINUES = /^(?:\)|\{$)/;

export function findFunctions(text: string): LineRange[] {
  const found: LineRange[] = [];
  let open: { range: LineRange; depth: number } | null = null;
  for (const [at, line] of text.split('\n').entries()) {
    const depth = line.search(/\S/);
    if (depth < 0) continue;
    const code = line.trim();
    if (open && (depth > open.depth || CONTINUES.test(code))) open.range.end = at;
    else {
      open = code.length < LONGEST_OPENING && OPENING.test(code) ? { range: { start: at, end: at }, depth } : null;
      if (open) found.push(open.range);
    }
  }
  return found;
}
