// Text as a formatter cannot change it: its words and operators, without spaces, quotes, brackets and separators.

const CODE_TOKEN = /[\p{L}\p{M}_$][\p{L}\p{M}\p{N}_$]*|\.?\d[\w.]*|#[\da-f]{3,8}\b|\|\||\/(?!>)|[-+*%=<>!&^~?:.@]/giu;
const PROSE_TOKEN = /[\p{L}\p{M}\p{N}]+/gu;
/** A comment that is wrapped anew gets its marks in other places. */
const COMMENT_MARK = /^\s*(?:\/\/+|\/\*+|\*(?=\s|\/|$)\/?)|\*\/\s*$/g;
const LIST_NUMBER = /^\s*\d+[.)]\s/;
const WORD = /^[^-+*%=<>!&^~?:.@|/]/;

/** Words that any program is full of. */
const COMMON = new Set(
  `and as assert async await begin bool boolean break case catch class const continue def default defer del div do done
  elif else end endif err error esac except export false False fi final finally fn for from func function if import in
  int interface is let li new nil None not null of ok Ok or pass private pub public raise res result return self span
  static string struct super switch td then this throw tr true True try type ul undefined use var void while with yield`.split(
    /\s+/,
  ),
);

/** Formatters rewrite the marks of these files freely, so only their words count. */
export const isProse = (path: string): boolean => /\.(?:md|mdx|markdown|txt|rst|adoc)$/i.test(path);

function plainNumber(token: string): string {
  const lower = token.toLowerCase();
  return lower.includes('.') ? lower.replace(/^\./, '0.').replace(/\.0*(?!\d)|(?<=\.\d*[1-9])0+(?!\d)/, '') : lower;
}

export function tokensOf(line: string, prose: boolean): string[] {
  if (prose) return line.replace(LIST_NUMBER, '').match(PROSE_TOKEN) ?? [];
  const tokens: string[] = line.replace(COMMENT_MARK, '').match(CODE_TOKEN) ?? [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    // Numbers and colours start with a character that sorts before the letters.
    if (token.length > 1 && token.charCodeAt(0) <= 57 && token[0] !== '$') tokens[at] = plainNumber(token);
  }
  return tokens;
}

/** How much a token tells one line from another: its length, or 0 for an operator or a common word. */
export function weightOf(token: string): number {
  if (COMMON.has(token) || !WORD.test(token)) return 0;
  // One Chinese, Japanese or Korean character says about as much as three letters.
  return token.charCodeAt(0) >= 0x3040 ? token.length * 3 : token.length;
}

/** The weight from which a line is evidence by itself, without its neighbours. */
export const DISTINCTIVE = 10;

export const weigh = (tokens: string[]): number => tokens.reduce((sum, token) => sum + weightOf(token), 0);
