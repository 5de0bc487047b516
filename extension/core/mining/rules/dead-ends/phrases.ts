// Signs that only the dead-end rules ask for. Few sentences are read for them, so they need no bit in the cue mask.

export type Sign = (text: string) => RegExpExecArray | null;

const LETTER = '[\\w\\u00c0-\\u1fff]';

/**
 * Each argument is a pattern in lower case, and any may match. A `*` ends a word's stem, and `~ ` stands for up to
 * three words. Chinese, Japanese and Korean match within a word.
 */
export function sign(...patterns: string[]): Sign {
  const unspaced = patterns.filter((pattern) => /[\u3040-\ud7af]/.test(pattern));
  const words = patterns
    .filter((pattern) => !unspaced.includes(pattern))
    .join('|')
    .replaceAll('*', `${LETTER}*`)
    .replaceAll('~ ', '(?:\\S+ ){0,3}')
    .replaceAll("'", "['’]?");
  const whole = new RegExp([`(?<!${LETTER})(?:${words})(?!${LETTER})`, ...unspaced].join('|'));
  return (text) => whole.exec(text.toLowerCase());
}
