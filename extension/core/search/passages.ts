// Cuts a turn into the passages that search ranks.
import type { Command, Edit, Turn } from '../transcript/session.js';
import { PASSAGES_PER_KIND, type PassageKind } from './passage-id.js';

/** In characters. */
const LONGEST_PASSAGE = 900;
const LONGEST_EDIT = 6_000;
const BREAKS = ['\n\n', '\n', '. ', '。', ' '];
/** A pipe hides a failure's exit code, but not its words. */
const TROUBLE = /error|fail|exception|panic|fatal|denied|not found/i;

/** The prose passages, joined, are the turn's text. */
export function passagesOf(turn: Turn): Record<PassageKind, string[]> {
  const failed = (command: Command): boolean => command.status === 'failed';
  const failures = [
    ...turn.commands.filter(failed).map(commandText),
    ...turn.errors.map(({ tool, message }) => `${tool}: ${message}`),
  ];
  const commands = turn.commands.filter((command) => !failed(command)).map(commandText);
  return {
    prose: capped(cut(turn.text)),
    failure: capped(distinct(failures).flatMap(cut)),
    command: capped(cut(distinct(commands).join('\n'))),
    edit: capped(editPassages(turn.edits)),
  };
}

const distinct = (texts: string[]): string[] => [...new Set(texts)];

function commandText({ command, status, output }: Command): string {
  return output && (status === 'failed' || TROUBLE.test(output)) ? `$ ${command}\n${output}` : `$ ${command}`;
}

/** Each starts with its file's path, so that a query can name the file and the code together. */
function editPassages(edits: Edit[]): string[] {
  const written = new Map<string, string>();
  for (const edit of edits) {
    written.set(edit.path, `${written.get(edit.path) ?? ''}\n${edit.written?.slice(0, LONGEST_EDIT) ?? ''}`);
  }
  return [...written].flatMap(([path, code]) => cut(code).map((piece) => `${path}\n${piece.trim()}`));
}

function cut(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.length - start > LONGEST_PASSAGE ? breakAfter(text, start) : text.length;
    pieces.push(text.slice(start, end));
    start = end;
  }
  return pieces;
}

function breakAfter(text: string, start: number): number {
  const from = start + LONGEST_PASSAGE / 3;
  const limit = start + LONGEST_PASSAGE;
  const stretch = text.slice(from, limit);
  for (const mark of BREAKS) {
    const at = stretch.lastIndexOf(mark);
    if (at >= 0) return from + at + mark.length;
  }
  const lastWord = stretch.search(/[\p{L}\p{N}]{0,80}$/u);
  const end = from + lastWord;
  return /[\uDC00-\uDFFF]/.test(text.charAt(end)) ? end - 1 : end;
}

/** Ids have room for only so many; the last passage takes the rest. */
function capped(passages: string[]): string[] {
  if (passages.length <= PASSAGES_PER_KIND) return passages;
  return [...passages.slice(0, PASSAGES_PER_KIND - 1), passages.slice(PASSAGES_PER_KIND - 1).join('')];
}
