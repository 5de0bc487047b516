// Tells what a person typed from what they pasted. Only the first can be an instruction.
import type { Block } from './blocks.js';

const MACHINE_LINE = new RegExp(
  [
    /^(?:[$❯➜%#]|PS [A-Z]:|[A-Z]:\\\S*>|\S+@\S+[:$ ])\s?/,
    /^\W{0,3}\d{2,4}[-/:]\d\d[-/:]\d\d/,
    /^\W{0,3}(?:ERROR|WARN(?:ING)?|INFO|DEBUG|FATAL|FAIL(?:ED)?|PASS|LOG|TRACE|Traceback|Uncaught|npm (?:ERR|WARN|error|warn))\b/,
    /^(?:[\w.]*(?:Error|Exception|Warning)|error|fatal|warning|panic|remote|hint|note)(?:\[\w+\])?:/,
    /^at \S+.*[(:]|^File ".*", line|^\S+\.\w+[:(]\d+/,
    /^\[[^\]]{1,40}\](?!\()|^<\/?[\w-]+[ >]|^[{}\])]|^"[^"]+":|^(?:\/\/|\/\*|[+-]{3} |@@|--\w)/,
    /[{};\\]$|\b\w+=\S+ \w+=\S+|[│┃└├─]/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Where a log starts in the middle of a typed line. */
const LOG_START = /(?<=[:：] ?)(?:\W?\d{2,4}[-/]\d\d[-/]\d\d|\w*(?:Error|Exception|ERROR|WARN)\b|["“'](?=.{80}))/;
/** "The page says:", in any language: a short line that ends in a colon and names a source. */
const SOURCE =
  /(?:https?:\/\/|\b(?:logs?|output|errors?|erros?|page|says|said|wrote|response|review|feedback|comments?|readme|docs?|e-?mail|message|console|terminal|saída|salida|sortie|ausgabe)\b|lỗi|日志|报错|输出|ログ|로그|лог|вывод)[^:：]{0,40}[:：]$/i;
/** Nobody types this much into a chat box with headings or in one go. */
const DOCUMENT_LENGTH = 2500;

function isMachineLine(line: string): boolean {
  if (MACHINE_LINE.test(line)) return true;
  const marks = line.replace(/https?:\S+|\[[^\]]*\]\(\S*\)/g, '').match(/[=_{}<>|\\/:()[\]\d]/g)?.length ?? 0;
  return line.length > 30 && marks > line.length * 0.22;
}

export interface PromptLine {
  text: string;
  at: number;
  listed: boolean;
  pasted: boolean;
}

function blockLines(block: Block, foreign: boolean): PromptLine[] {
  const lines = block.text
    .split('\n')
    .slice(0, 60)
    .map((line) => line.slice(0, 3000));
  const machine = lines.map(isMachineLine);
  const [first, last] = [machine.indexOf(true), machine.lastIndexOf(true)];
  // Once a log has begun, a line in it that reads like a sentence is still the log's.
  const end = machine.filter(Boolean).length > 1 || first === 0 ? lines.length : last;
  return lines.flatMap((text, at) => {
    const line = { at: block.at, listed: block.type === 'item' };
    if (
      foreign ||
      (first >= 0 && at >= first && at <= end && (at > 0 || MACHINE_LINE.test(text) || !LOG_START.test(text)))
    ) {
      return [{ ...line, text, pasted: true }];
    }
    const log = text.search(LOG_START);
    if (log < 0) return [{ ...line, text, pasted: false }];
    return [
      { ...line, text: text.slice(0, log), pasted: false },
      { ...line, text: text.slice(log), pasted: true },
    ];
  });
}

/** The blocks between which a pasted document lies. What the user says of it comes before or after. */
function documentSpan(blocks: Block[]): [number, number] {
  const length = blocks.reduce((sum, { type, text }) => sum + (type === 'code' ? 0 : text.length), 0);
  const headings = blocks.filter(({ type }) => type === 'heading').length;
  const introduced = blocks.findIndex(
    ({ type, text }, at) => type === 'paragraph' && SOURCE.test(text.slice(-200)) && blocks[at + 1]?.type !== 'code',
  );
  const starts = [
    introduced < 0 ? -1 : introduced + 1,
    headings > 1 ? blocks.findIndex(({ type }) => type === 'heading') : -1,
    length > DOCUMENT_LENGTH ? 1 : -1,
  ].filter((start) => start >= 0);
  const start = Math.min(...starts);
  const last = blocks.at(-1);
  const remark =
    last?.type === 'paragraph' && last.text.length < 200 && !last.text.includes('\n') && blocks.length - 1 > start;
  return [start, blocks.length - (remark && headings < 2 ? 1 : 0)];
}

export function promptLines(blocks: Block[]): PromptLine[] {
  const [start, end] = documentSpan(blocks);
  return blocks.flatMap((block, at) => {
    const typed = block.type === 'paragraph' || block.type === 'item';
    const lines = blockLines(block, !typed || (at >= start && at < end));
    const introduction = lines.findIndex(({ text }) => SOURCE.test(text.slice(-200)));
    return lines.map((line, index) => (introduction >= 0 && index > introduction ? { ...line, pasted: true } : line));
  });
}
