// What happens to files after an agent has left: a formatter, blocks that move, and lines that people add.
import { diffArrays } from 'diff';
import * as prettier from 'prettier';
import { PERSON, textOf, UNKNOWN } from './truth.mjs';

const STYLES = [
  {
    printWidth: 50,
    useTabs: true,
    singleQuote: true,
    semi: false,
    trailingComma: 'none',
    arrowParens: 'avoid',
    proseWrap: 'always',
  },
  {
    printWidth: 160,
    tabWidth: 8,
    singleQuote: false,
    trailingComma: 'all',
    proseWrap: 'never',
    objectWrap: 'collapse',
  },
];

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Carries the turns over word by word. A line made of several turns' words is the latest one's. */
function carried(lines, formatted) {
  const turns = lines.flatMap(({ text, turn }) => wordsOf(text).map(() => turn));
  const next = [];
  let from = 0;
  for (const { added, removed, count } of diffArrays(wordsOf(textOf(lines)), wordsOf(formatted))) {
    for (let n = 0; n < count && !removed; n++) next.push(added ? UNKNOWN : turns[from + n]);
    if (!added) from += count;
  }
  return formatted.split('\n').map((text) => {
    const own = next.splice(0, wordsOf(text).length);
    return { text, turn: !own.length || own.includes(UNKNOWN) ? UNKNOWN : Math.max(...own) };
  });
}

/** For languages that Prettier does not know: other indentation and quotes, and calls wrapped or joined. */
function restyled(text, narrow) {
  const quoted = text
    .replace(/^\s*?^[ \t]+/gm, (indent) => indent.replace(/\t| {4}/g, '  '))
    .replace(/"([^"'\n]*)"/g, "'$1'");
  if (!narrow) return quoted.replace(/([(,])\n\s*(?=[^\s/#])/g, '$1 ').replace(/, \)/g, ')');
  return quoted.replace(/^( *)(.{10,}?\()(.{30,})(\).{0,3})$/gm, (_, indent, open, inner, close) =>
    [indent + open, ...inner.split(', ').map((part) => `${indent}  ${part},`), indent + close].join('\n'),
  );
}

export async function reformatted(path, lines, round) {
  const text = textOf(lines);
  const pretty = await prettier.format(text, { filepath: path, ...STYLES[round % 2] }).catch(() => null);
  return { byPrettier: pretty !== null, lines: carried(lines, pretty ?? restyled(text, round % 2 === 0)) };
}

/** Swaps some blocks, and puts lines of a person's above and between them. */
export function shifted(lines, seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const blocks = [[]];
  lines.forEach((line, at) => {
    if (/^\S/.test(line.text) && lines[at - 1]?.text.trim() === '') blocks.push([]);
    blocks.at(-1).push(line);
  });
  for (let at = 0; at < blocks.length; at++) {
    const other = Math.floor(random() * blocks.length);
    if (random() < 0.3) [blocks[at], blocks[other]] = [blocks[other], blocks[at]];
  }
  const note = () => ({ text: `// reviewed by hand, ticket ${Math.floor(random() * 1e6)}`, turn: PERSON });
  // The hardest line of a person's is an agent's line with one word changed.
  const variant = (block) => {
    const { text } = block[Math.floor(random() * block.length)];
    return /[a-z]{4}/i.test(text) ? [{ text: text.replace(/[a-z]{4,}(?!.*[a-z]{4})/i, 'handmade'), turn: PERSON }] : [];
  };
  return [
    note(),
    note(),
    ...blocks.flatMap((block) => [...block, ...(block.length && random() < 0.3 ? [note(), ...variant(block)] : [])]),
  ];
}
