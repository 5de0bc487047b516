/** The terminal's width is not recorded; exports are at least this wide, less a margin for prompts. */
export const MIN_WIDTH = { call: 80, prose: 75 };
/** Columns that an indent and a tool's name can take from a line. */
const MARGIN = 12;
const OWN_LINE = /^(?:[-*•] |\d+\. |[│┌├└▎#])/;

/** Undoes hard wrapping. Lines keep their indents, since a line's length tells whether it was full. */
export function unwrap(lines: string[], minWidth: number): string {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), minWidth);
  const pieces = lines.map((line, n) => {
    const previous = lines[n - 1];
    if (previous === undefined) return line.trimStart();
    const text = line.trimStart();
    const nextWord = text.split(' ', 1)[0]?.length ?? 0;
    const lastWord = previous.length - previous.lastIndexOf(' ') - 1;
    const wrapped = text && previous.trim() && previous.length + 1 + nextWord > width - 2;
    if (!wrapped || OWN_LINE.test(text) || previous.endsWith('\\')) return `\n${line.replace(/^ {1,2}/, '')}`;
    // Only a word that is longer than a line gets split.
    const split =
      previous.length >= width && lastWord >= 8 && lastWord + nextWord > width - MARGIN && !text.startsWith('/');
    return split ? text : ` ${text}`;
  });
  return pieces.join('').trim();
}
