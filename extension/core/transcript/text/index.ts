import type { Origin, Reading, TextReader } from '../reader.js';
import type { Format } from '../session.js';
import { aiderHistory } from './aider/reader.js';
import { antigravityExport, windsurfExport } from './antigravity/reader.js';
import { claudeCodeExport } from './claude-code/reader.js';
import { clineExport } from './cline/reader.js';
import { copilotCopy } from './copilot/reader.js';
import { cursorTextLog } from './cursor-log.js';
import { cursorExport } from './cursor.js';
import { specStory } from './specstory/reader.js';

const READERS: [Format, TextReader][] = [
  ['antigravity-export', antigravityExport],
  ['windsurf-export', windsurfExport],
  ['cursor-export', cursorExport],
  ['cursor-log', cursorTextLog],
  ['specstory', specStory],
  ['claude-code-export', claudeCodeExport],
  ['copilot-copy', copilotCopy],
  ['cline-export', clineExport],
  ['aider', aiderHistory],
];

/** Characters searched for a signature: a short head settles nearly every file, but notes can stand above a chat. */
const HEAD_LENGTHS = [16_000, 256_000];

/** The first line of every file that Baton writes. They quote chats without being one. */
const OWN_FILE = /^\s{0,10}<!-- baton\b/;

function readerOf(text: string): [Format, TextReader] | undefined {
  if (OWN_FILE.test(text)) return undefined;
  for (const length of HEAD_LENGTHS) {
    const head = withoutTrailingSpaces(text.slice(0, length));
    const found = READERS.map((entry) => ({ entry, offset: entry[1].detect(head) })).filter(
      ({ offset }) => offset >= 0,
    );
    if (found.length > 0 || text.length <= length) return found.sort((a, b) => a.offset - b.offset)[0]?.entry;
  }
  return undefined;
}

/** The text format that `head` begins, by content alone. */
export function detectTextFormat(head: string): Format | null {
  return readerOf(plain(head))?.[0] ?? null;
}

/** Null when the text is no chat. It has `\n` line ends and no BOM. */
export function readTextTranscript(text: string, origin: Origin): Reading | null {
  const padded = plain(text);
  const [format, reader] = readerOf(padded) ?? [];
  // Editors add and trim trailing spaces. Only aider gives them a meaning.
  return reader?.read(format === 'aider' ? padded : withoutTrailingSpaces(padded), origin) ?? null;
}

/** Without the colour codes of a terminal, and the no-break spaces of a copy from a rendered page. */
function plain(text: string): string {
  // eslint-disable-next-line no-control-regex -- the escape character is what is being removed
  return text.replace(/\u001b\[[\d;]{0,20}m/g, '').replaceAll('\u00a0', ' ');
}

function withoutTrailingSpaces(text: string): string {
  return text.includes(' \n')
    ? text
        .split('\n')
        .map((line) => line.trimEnd())
        .join('\n')
    : text;
}
