// Tells what a person typed from what they pasted. Only the first can be an instruction.
import type { Block } from './blocks.js';
import { says, type Origin } from './passage.js';
import { readWording } from './wording.js';

const MACHINE_LINE = new RegExp(
  [
    /^(?:[$❯➜%#]|PS [A-Z]:|[A-Z]:\\\S*>|\S+@\S+[:$ ])\s?/,
    /^\W{0,3}\d{2,4}[-/:]\d\d[-/:]\d\d/,
    /^\W{0,3}(?:ERROR|WARN(?:ING)?|INFO|DEBUG|FATAL|FAIL(?:ED)?|PASS|LOG|TRACE|Traceback|Uncaught|npm (?:ERR|WARN|error|warn))\b/,
    /^(?:[\w.]*(?:Error?|Erreur|Fehler|Exception|Warning)|error|fatal|warning|panic|remote|hint|note)(?:\[\w+\])?:/,
    /^\w+:? (?:error|fatal|warning):|^at \S+.*[(:]|^File ".*", line|^\S+\.\w+[:(]\d+/,
    /^\[[^\]]{1,40}\](?!\()|^<\/?[\w-]+[ >]|^[{}\])]|^"[^"]+":|^(?:\/\/|\/\*|[+-]{3} |@@|--\w)/,
    /[{};\\]$|\b\w+=\S+ \w+=\S+|[│┃└├─]/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
export const ERROR_LINE =
  /error|exception|fail|fatal|denied|not found|not permitted|cannot|can't|no such|unknown|invalid|not recognized|no module/i;
/** Where a log starts in the middle of a typed line. */
const LOG_START =
  /(?<=[:：;] ?)(?:Erro:|\W?\d{2,4}[-/]\d\d[-/]\d\d|\[?\w*(?:Error|Exception|ERROR|WARN)\b|["“'](?=.{80}))/;
/** Few people type more than this into a chat box. */
const DOCUMENT = { characters: 2500, lines: 18, headings: 2 };

/** "The page says:", in any language. */
function introduces(line: string): boolean {
  if (!/[:：;]$/.test(line)) return false;
  const end =
    line
      .slice(-60)
      .split(/[.!?。]/)
      .at(-1) ?? '';
  return /https?:\/\//.test(line) || says(readWording(end), 'source');
}

/** Programs put addresses and paths in quotes, and people seldom do. */
const QUOTED_ADDRESS = /'(?:\w+:)?\/[^' ]+'/g;

function isMachineLine(line: string): boolean {
  if (MACHINE_LINE.test(line) || (line.match(QUOTED_ADDRESS)?.length ?? 0) > 1) return true;
  const marks = line.replace(/https?:\S+|\[[^\]]*\]\(\S*\)/g, '').match(/[=_{}<>|\\/:()[\]\d]/g)?.length ?? 0;
  return line.length > 30 && marks > line.length * 0.22;
}

export interface PromptLine {
  text: string;
  at: number;
  origin: Origin;
  /** In a code block or a quotation, whose end is certain. */
  fenced?: boolean;
}

const MOST_LINES = 60;
const LONGEST_LINE = 3000;

/** "Their readme says: …" */
function splitAtQuotation(line: string, at: number): PromptLine[] {
  const colon = line.search(/: |：/) + 1;
  const lastWord = line.slice(Math.max(colon - 12, 0), colon).replace(/^.* /, '');
  if (!colon || !says(readWording(lastWord), 'source')) return [{ text: line, at, origin: 'typed' }];
  return [
    { text: line.slice(0, colon), at, origin: 'typed' },
    { text: line.slice(colon), at, origin: 'document' },
  ];
}

function blockLines({ type, text, at }: Block): PromptLine[] {
  const lines = text.split('\n', MOST_LINES).map((line) => line.slice(0, LONGEST_LINE));
  if (type !== 'paragraph' && type !== 'item')
    return lines.map((line) => ({ text: line, at, origin: type === 'code' ? 'machine' : 'document', fenced: true }));
  let inLog = false;
  return lines.flatMap((line, index): PromptLine[] => {
    const start = inLog || MACHINE_LINE.test(line) ? 0 : line.search(LOG_START);
    if (start < 0 && !isMachineLine(line)) return splitAtQuotation(line, at);
    // Once a log has begun, a line in it that reads like a sentence is still the log's.
    inLog ||= index === 0 || start >= 0 || isMachineLine(lines[index + 1] ?? '');
    const log: PromptLine = { text: line.slice(Math.max(start, 0)), at, origin: 'machine' };
    return start > 0 ? [{ text: line.slice(0, start), at, origin: 'typed' }, log] : [log];
  });
}

/** Joins the lines of a sentence that a terminal wrapped. */
function unwrap(lines: PromptLine[]): PromptLine[] {
  const joined: PromptLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const wrapped = last?.origin === 'typed' && line.origin === 'typed' && last.text.length > 60;
    if (
      wrapped &&
      /[^.!?:;]$/.test(last.text) &&
      (last.at === line.at || /[\p{L},]$/u.test(last.text)) &&
      /^\p{Ll}/u.test(line.text)
    )
      last.text += ` ${line.text}`;
    else joined.push(line);
  }
  return joined;
}

/** Cursor writes this prompt when its Build button is pressed. */
export const HOST_PROMPT = 'Implement the plan as specified, it is attached';

/** The line at which a pasted document starts, if there is one. */
function documentStart(blocks: Block[], lines: PromptLine[]): number {
  const typed = lines.filter(({ origin }) => origin === 'typed');
  const headings = blocks.filter(({ type }) => type === 'heading');
  const long =
    typed.length > DOCUMENT.lines || typed.reduce((sum, { text }) => sum + text.length, 0) > DOCUMENT.characters;
  const introduced = lines.findIndex(
    ({ text, origin }, at) => origin === 'typed' && lines[at + 1]?.origin !== 'machine' && introduces(text),
  );
  const hosted = lines.findIndex(({ text }) => text.startsWith(HOST_PROMPT));
  return Math.min(
    hosted < 0 ? Infinity : hosted,
    introduced < 0 ? Infinity : introduced + 1,
    headings.length < DOCUMENT.headings ? Infinity : lines.findIndex(({ at }) => at === headings[0]?.at),
    long ? Number((lines[0]?.text.length ?? 0) < DOCUMENT.characters / 4) : Infinity,
  );
}

/** Nothing marks where a pasted document ends, so all that follows its start counts as part of it. */
export function promptLines(blocks: Block[]): PromptLine[] {
  const lines = unwrap(blocks.flatMap(blockLines));
  const start = documentStart(blocks, lines);
  const isLog = ({ origin, fenced }: PromptLine): boolean => origin === 'machine' && !fenced;
  // A log can have blank lines, so what lies between two of its parts is taken for the log's too.
  const [firstLog, lastLog] = [lines.findIndex(isLog), lines.findLastIndex(isLog)];
  return lines.map((line, at) =>
    line.origin === 'typed' && (at >= start || (at > firstLog && at < lastLog))
      ? { ...line, origin: 'document' }
      : line,
  );
}
