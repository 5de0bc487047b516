import { setImmediate } from 'node:timers/promises';
import { formatOfRecord } from '../../core/transcript/logs/formats.js';
import { LogReading } from '../../core/transcript/logs/log-reading.js';
import type { SessionPiece } from '../../core/transcript/piece.js';
import type { Format } from '../../core/transcript/session.js';
import { contentOf, packingOf } from './content.js';
import { readCutRecord } from './damaged-record.js';
import { MEGABYTE } from './limits.js';
import { RecordSplitter } from './record-splitter.js';
import { restartPoint, type RestartPoint } from './restart.js';
import type { Source } from './source.js';

export interface ReadOptions {
  signal?: AbortSignal;
  progress?: (doneBytes: number, totalBytes: number) => void;
  /** From the last reading of this file. Ignored when the file has done anything but grow since. */
  restart?: RestartPoint | null;
  /** Bytes of a log between two pieces. */
  pieceBytes?: number;
}

export interface ReadOutcome {
  format: Format;
  problems: string[];
  /** The file's size when it was opened. Nothing past it was read. */
  bytes: number;
  /** Null when the next reading must be whole. */
  restart: RestartPoint | null;
}

export type PieceHandler = (piece: SessionPiece) => void | Promise<void>;

/** A file with this many records, or this much else, before any known record is no transcript. */
const PATIENCE = { records: 1000, bytes: 160 * MEGABYTE };

/** Streams a file of JSON records. Null when none of them belongs to a known format. */
export async function readLog(
  source: Source,
  onPiece: PieceHandler,
  options: ReadOptions,
): Promise<ReadOutcome | null> {
  const { restart, pieceBytes = 16 * MEGABYTE } = options;
  const start = restart?.bookmark.offset ?? 0;
  const reading = new LogReading(source, restart ?? undefined);
  const splitter = new RecordSplitter(source.name, (record, offset) => reading.add(record, offset), start);
  let sincePiece = 0;
  for (const { bytes, done } of contentOf(source, start)) {
    options.signal?.throwIfAborted();
    splitter.push(bytes);
    sincePiece += bytes.length;
    if (!reading.format && (reading.unknownRecords > PATIENCE.records || sincePiece > PATIENCE.bytes)) return null;
    const due = reading.format !== null && sincePiece >= pieceBytes;
    if (due) sincePiece = 0;
    for (const piece of reading.take(due)) await onPiece(piece);
    options.progress?.(done, source.size);
    // Lets a cancellation, or another request, get through.
    if (done < source.size) await setImmediate();
  }
  const cut = splitter.finish();
  // A log's unfinished line will be read when it is whole. A document, or a web export's last chat, has only this chance.
  const rest = cut && !reading.format?.endsWith('-log') ? readCutRecord(cut) : null;
  if (rest && formatOfRecord(rest)?.appendOnly === false) reading.add(rest, splitter.end);
  const { pieces, bookmark, problems } = reading.finish();
  if (!reading.format) return null;
  for (const piece of pieces) await onPiece(piece);
  const { badLines } = splitter;
  if (badLines)
    problems.push(`Skipped ${badLines} ${badLines === 1 ? 'line that is' : 'lines that are'} not valid JSON.`);
  if (cut) problems.push('The last record is cut off.');
  const isPlain = packingOf(source.read(0, 4)) === null;
  const next = bookmark && isPlain ? restartPoint(source, bookmark, splitter.end) : null;
  return { format: reading.format, problems, bytes: source.size, restart: next };
}
