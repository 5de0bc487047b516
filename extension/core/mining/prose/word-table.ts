// Finds a sentence's words and what is known of each. This is the miner's inner loop, so a word that was seen
// before is found by its hash, with no regular expression and no new string.

const SLOTS = 1 << 17;

/** Chinese, Japanese and Korean are read a character at a time. */
export const isUnspaced = (code: number): boolean =>
  (code >= 0x3040 && code <= 0x30ff) || (code >= 0x3400 && code <= 0x9fff) || (code >= 0xac00 && code <= 0xd7af);

const ASCII_LETTERS = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const isLetter = (code: number): boolean => (code < 128 ? ASCII_LETTERS[code] === 1 : code >= 0xc0 && code <= 0x1fff);
/** `'`, `-`, `.`, `/` and `’` belong to a word when they stand between its letters. */
const joins = (code: number): boolean => code === 39 || (code >= 45 && code <= 47) || code === 0x2019;

export class WordTable<Word extends { spelling: string }> {
  /** A word takes the place of another with the same hash, which bounds the table. */
  private readonly slots = new Array<Word | undefined>(SLOTS).fill(undefined);

  constructor(private readonly learn: (spelling: string) => Word) {}

  wordsOf(text: string): Word[] {
    const words: Word[] = [];
    const { length } = text;
    for (let at = 0; at < length;) {
      const start = at;
      let hash = text.charCodeAt(at++);
      if (isLetter(hash)) {
        for (; at < length; at++) {
          const code = text.charCodeAt(at);
          if (!isLetter(code) && !(joins(code) && at + 1 < length && isLetter(text.charCodeAt(at + 1)))) break;
          hash = (Math.imul(hash, 131) + code) | 0;
        }
      } else if (!isUnspaced(hash)) continue;
      const slot = Math.imul(hash, 0x9e3779b1) >>> 15;
      const known = this.slots[slot];
      const same = known?.spelling.length === at - start && text.startsWith(known.spelling, start);
      words.push(same ? known : (this.slots[slot] = this.learn(text.slice(start, at))));
    }
    return words;
  }
}
