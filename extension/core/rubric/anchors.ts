// The exact strings that a thread needs, and that a summary tends to blur.
import type { Exchange } from '../mining/chat.js';
import { turnsOf } from './in-context.js';
import { LONGEST_ANCHOR } from './sections.js';

const MOST_DRAFTED = 8;
const LATEST_EXCHANGES = 12;
const MOST_OF_SORT = 4;
/** Of a long turn, only the end is searched. */
const SEARCHED = 20_000;

const HASH = /(?<![\w/.#-])(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}(?![\w-]|\.\w)/g;
const FILE_LINE = /(?<![\w.-])[\w-][\w.-]{0,80}\.[a-z]{1,5}:\d{1,5}(?:-\d{1,5})?(?![\w/])/g;
/** A host and its port, or a link to the top of a file. */
const NO_PLACE = /\.(?:com|org|net|io|dev|local|app):|:1$/;
const STANDARD = /^(?:UTF|SHA|ISO|AES|RFC|TLS|HTTP|GPT|CRC|RSA|BSD|GPL|ES)-|^L\d/;

interface Sort {
  pattern: RegExp;
  weight: number;
  unless?: RegExp;
}

const SORTS: Sort[] = [
  { pattern: HASH, weight: 3 },
  { pattern: FILE_LINE, weight: 2.5, unless: NO_PLACE },
  { pattern: /https:\/\/[\w./-]{1,90}\/(?:pull|issues|merge_requests)\/\d+|(?<=\b(?:PR|[Ii]ssue) )#\d+/g, weight: 3 },
  { pattern: /(?<![\w/-])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![\w/-])/g, weight: 2 },
  { pattern: /(?<![\w-])(?:[A-Z]{2,10}-\d{2,6}[a-z]?|[A-Z]{1,3}\d{3,5})(?![\w-])/g, weight: 2, unless: STANDARD },
  // Names in code marks: identifiers, constants and flags. A compactor keeps file paths by itself.
  {
    pattern:
      /(?<=`)(?:--[a-z]+(?:-[a-z\d]+)+|(?=[\w.]{0,60}(?:[a-z][A-Z]|[a-zA-Z]_[a-zA-Z]))[A-Za-z_][\w.]{5,60})(?=(?:\(\))?`)/g,
    weight: 0.8,
    unless: /\.[a-z]{1,4}$/,
  },
];

const withoutListings = (markdown: string): string =>
  markdown
    .replace(/^ *```[^]*?^ *```/gm, '')
    .slice(-SEARCHED)
    .replace(/\]\((?:file|cci|vscode)[^\s)]*\)/g, ']');

/** The prose of an exchange without its listings, and the hashes of the commits that it made. */
function searchedText(exchange: Exchange): string {
  const typed = exchange.typed.map(({ text }) => text);
  const prose = withoutListings(exchange.answer?.text ?? '');
  const commits = turnsOf(exchange).flatMap(({ commands }) =>
    commands.flatMap(({ output }) => /^\[[^\]\n]+ ([0-9a-f]{7,40})\] /m.exec(output ?? '')?.[1] ?? []),
  );
  return [...typed, prose, ...commits].join('\n');
}

/** The most needed first: late and repeated mentions count most. `taskIds` are the project's own patterns. */
export const anchorsOf = (exchanges: Exchange[], taskIds: RegExp[], most = MOST_DRAFTED): string[] =>
  anchorsIn(exchanges.slice(-LATEST_EXCHANGES).map(searchedText), taskIds, most);

/** A summary ends with the work in hand. What the chat has named again since then needs no second mention. */
export function anchorsInSummary(summary: string, taskIds: RegExp[], since: Exchange[]): string[] {
  const named = anchorsOf(since, taskIds);
  return anchorsIn([withoutListings(summary)], taskIds, MOST_DRAFTED).filter((anchor) => !named.includes(anchor));
}

function anchorsIn(texts: string[], taskIds: RegExp[], most: number): string[] {
  const sorts: Sort[] = [...taskIds.map((pattern) => ({ pattern, weight: 4 })), ...SORTS];
  const ranked = sorts
    .flatMap(({ pattern, weight, unless }) => {
      const scores = new Map<string, number>();
      texts.forEach((text, at) => {
        for (const { 0: anchor, index } of text.matchAll(pattern)) {
          if (anchor.length > LONGEST_ANCHOR || unless?.test(anchor)) continue;
          const lateness = 0.7 ** (texts.length - 1 - at) * (0.6 + (0.4 * index) / text.length);
          scores.set(anchor, (scores.get(anchor) ?? 0) + lateness);
        }
      });
      return [...scores]
        .map(([anchor, score]) => ({ anchor, score: weight * Math.sqrt(score) }))
        .sort((a, b) => b.score - a.score)
        .slice(0, MOST_OF_SORT);
    })
    .filter(({ score }) => score > 0.5)
    .sort((a, b) => b.score - a.score)
    .map(({ anchor }) => anchor);
  const distinct = [...new Set(ranked)];
  return distinct
    .filter((anchor) => !distinct.some((other) => other !== anchor && repeats(anchor, other)))
    .slice(0, most);
}

/** A short hash beside its long form, or `#12` beside its address. */
const repeats = (anchor: string, other: string): boolean =>
  (/^[0-9a-f]+$/.test(anchor) && other.startsWith(anchor)) ||
  (anchor[0] === '#' && other.endsWith(`/${anchor.slice(1)}`));
