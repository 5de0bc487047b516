// FTS5 splits text only at spaces and punctuation. This finds the words that it would miss.

/** Scripts written without spaces, or with endings joined on: Thai, Lao, Myanmar, Khmer, kana, Han and Hangul. */
export const UNSPACED =
  '\\u0E01-\\u0EFF\\u1000-\\u109F\\u1780-\\u17FF\\u3005\\u3041-\\u3096\\u30A1-\\u30FA\\u30FC\\u3400-\\u9FFF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\u{20000}-\\u{323AF}';

const unspacedLetter = new RegExp(`[${UNSPACED}]`, 'gu');
const NOT_ASCII = /[\u0080-\uFFFF]/;
const HUMP = /[a-z\d][A-Z]|[A-Z][A-Z][a-z][a-z]/g;
const PART_BOUNDARY = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
/** Longer runs are hashes and encoded data. */
const LONGEST_IDENTIFIER = 60;

/** `parseHTTPHeader` gives `parse`, `HTTP` and `Header`. */
export const splitIdentifier = (word: string): string[] =>
  word.length > LONGEST_IDENTIFIER ? [word] : word.split(PART_BOUNDARY);

/** Drops the accents and width variants that people leave out when they type a query. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\u0591-\u05C7\u064B-\u065F]/g, '')
    .normalize('NFC')
    .replace(/[ßøØłŁđĐı]/g, (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter);
}

const PLAIN_LETTERS: Partial<Record<string, string>> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };
/** Letters that FTS5 neither splits nor folds as `fold` does. */
const NEEDS_RESPELLING = new RegExp(
  `[${UNSPACED}ßøØłŁđĐı\\u0386-\\u03CE\\u0419\\u0439\\u0401\\u0451\\u05D0-\\u06FF\\uFB00-\\uFB06\\uFF10-\\uFF9F]`,
  'u',
);

/** What to index beside `text`: its camelCase words in parts and, where needed, the text spaced out and folded. */
export function wordParts(text: string): string {
  const parts = new Set<string>();
  HUMP.lastIndex = 0;
  for (let hump = HUMP.exec(text); hump; hump = HUMP.exec(text)) {
    let start = hump.index;
    let end = start;
    while (isAlphanumeric(text.charCodeAt(start - 1))) start--;
    while (isAlphanumeric(text.charCodeAt(end))) end++;
    if (end - start <= LONGEST_IDENTIFIER) parts.add(splitIdentifier(text.slice(start, end)).join(' '));
    HUMP.lastIndex = end;
  }
  if (NOT_ASCII.test(text) && NEEDS_RESPELLING.test(text)) parts.add(fold(text).replace(unspacedLetter, ' $& '));
  return [...parts].join(' ');
}

export function isAlphanumeric(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57);
}
