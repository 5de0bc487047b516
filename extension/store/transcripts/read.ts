import { Refusal } from '../../core/refusal.js';
import { BehindBookmark } from '../../core/transcript/logs/bookmark.js';
import { joinPiece } from '../../core/transcript/piece.js';
import type { Reading } from '../../core/transcript/reader.js';
import type { Session } from '../../core/transcript/session.js';
import { detectTextFormat, readTextTranscript } from '../../core/transcript/text/index.js';
import { contentOf } from './content.js';
import { logFormatOfHead, opensWithJson, plainText, readHead } from './head.js';
import { MAX_FILE_BYTES, MAX_TEXT_BYTES, tooLarge } from './limits.js';
import { readLog, type PieceHandler, type ReadOptions, type ReadOutcome } from './read-log.js';
import { onlyGrew } from './restart.js';
import { openSource, textSource, type Source } from './source.js';

type WholeOptions = Omit<ReadOptions, 'restart'>;

/** Reads a transcript of any format. There is at least one session, or a refusal. */
export function readTranscriptFile(path: string, options: WholeOptions = {}): Promise<Reading> {
  return collect((onPiece) => streamTranscriptFile(path, onPiece, options));
}

export function readTranscriptText(text: string): Promise<Reading> {
  return collect((onPiece) => streamSource(textSource(text), onPiece, {}));
}

/** Reads a transcript in pieces, holding only the current one. With `restart`, reads only what was appended. */
export async function streamTranscriptFile(
  path: string,
  onPiece: PieceHandler,
  options: ReadOptions = {},
): Promise<ReadOutcome> {
  const source = openSource(path);
  try {
    return await streamSource(source, onPiece, options);
  } finally {
    source.close();
  }
}

async function collect(stream: (onPiece: PieceHandler) => Promise<ReadOutcome>): Promise<Reading> {
  const sessions: Session[] = [];
  const { format, problems } = await stream((piece) => {
    sessions[piece.chat] = joinPiece(sessions[piece.chat], piece);
  });
  return { format, sessions, problems };
}

async function streamSource(source: Source, onPiece: PieceHandler, options: ReadOptions): Promise<ReadOutcome> {
  options.signal?.throwIfAborted();
  if (source.size > MAX_FILE_BYTES) throw tooLarge(source.name, MAX_FILE_BYTES, 'Split it at a line end.');
  if (options.restart && onlyGrew(source, options.restart)) {
    try {
      const outcome = await readLog(source, onPiece, options);
      if (outcome) return outcome;
    } catch (error) {
      if (!(error instanceof BehindBookmark)) throw error;
    }
  }
  return streamWhole(source, onPiece, { ...options, restart: null });
}

async function streamWhole(source: Source, onPiece: PieceHandler, options: ReadOptions): Promise<ReadOutcome> {
  const head = readHead(source);
  let pieces = 0;
  const counted: PieceHandler = (piece) => {
    pieces++;
    return onPiece(piece);
  };
  let outcome = opensWithJson(head) ? await readLog(source, counted, options) : null;
  if (!outcome && detectTextFormat(plainText(head))) {
    outcome = await readText(source, counted, options);
    // A title typed above a log can look like a text format's signature.
    if (!pieces && logFormatOfHead(head)) outcome = await readLog(source, counted, options);
  }
  if (outcome && pieces) return outcome;
  if (outcome || /^\s*(?:\[\s*\]\s*)?$/.test(plainText(head))) {
    const cause = `${source.name} ${outcome ? 'holds no messages' : 'is empty'}.`;
    throw new Refusal('empty_transcript', `${cause} Send a message in that chat or export it again, then retry.`);
  }
  const damaged = opensWithJson(head) ? 'is not valid JSON, or ' : '';
  throw new Refusal(
    'not_a_transcript',
    `${source.name} ${damaged}is not a chat in a format that Baton reads. Name an agent's log, or a chat saved with its Export command.`,
  );
}

async function readText(source: Source, onPiece: PieceHandler, options: ReadOptions): Promise<ReadOutcome | null> {
  const refusal = (): Refusal => tooLarge(source.name, MAX_TEXT_BYTES, 'Split it between two chats.');
  if (source.size > MAX_TEXT_BYTES) throw refusal();
  const chunks: Buffer[] = [];
  let length = 0;
  for (const { bytes } of contentOf(source)) {
    if ((length += bytes.length) > MAX_TEXT_BYTES) throw refusal();
    chunks.push(bytes);
  }
  const reading = readTextTranscript(plainText(Buffer.concat(chunks.splice(0))), { path: source.path });
  if (!reading) return null;
  for (const [chat, session] of reading.sessions.filter(({ turns }) => turns.length).entries()) {
    options.signal?.throwIfAborted();
    await onPiece({ chat, fromTurn: 1, session });
  }
  options.progress?.(source.size, source.size);
  return { format: reading.format, problems: reading.problems, bytes: source.size, restart: null };
}
