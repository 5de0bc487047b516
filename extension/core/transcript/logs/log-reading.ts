import type { SessionPiece } from '../piece.js';
import type { Origin } from '../reader.js';
import type { Format } from '../session.js';
import { BehindBookmark, type Bookmark } from './bookmark.js';
import { Chat } from './chat.js';
import { objects, string, type Fields } from './fields.js';
import { appendOnlyFormat, formatOfRecord } from './formats.js';
import type { ChatReader, LogFormat } from './log-format.js';

interface OpenChat {
  log: LogFormat;
  chat: Chat;
  reader: ChatReader;
  /** A piece of it was handed over, now or by an earlier reading. */
  announced: boolean;
}

const KINDS_NAMED = 5;

/** Turns the JSON records of one file into pieces of sessions, whatever their format. */
export class LogReading {
  /** The format of the first chat. Null until a record is recognised. */
  format: Format | null = null;
  unknownRecords = 0;
  private readonly unknownKinds = new Set<string>();
  private current?: OpenChat;
  private finished: SessionPiece[] = [];
  private position = 0;

  constructor(
    private readonly origin: Origin,
    private readonly from?: { bookmark: Bookmark; end: number },
  ) {
    if (!from) return;
    const log = appendOnlyFormat(from.bookmark.head.format);
    if (!log) throw new BehindBookmark();
    this.open(log, new Chat(log.format, from)).announced = true;
  }

  /** `offset` is the byte at which the record starts. */
  add(record: Fields, offset: number): void {
    const { current } = this;
    if (current && !current.reader.startsAnother(record)) {
      current.chat.offset = offset;
      if (current.reader.add(record)) return;
    }
    const log = formatOfRecord(record);
    if (!log || (log === current?.log && !current.reader.startsAnother(record))) return this.addUnknown(record, offset);
    if (this.from) throw new BehindBookmark();
    this.close();
    const next = this.open(log, new Chat(log.format));
    next.chat.offset = offset;
    if (!next.reader.add(record)) this.addUnknown(record, offset);
  }

  /** Chats that have ended. With `settledToo`, also the part of the current one that is final. */
  take(settledToo: boolean): SessionPiece[] {
    const pieces = this.finished;
    this.finished = [];
    if (!settledToo || !this.current?.log.appendOnly) return pieces;
    const piece = this.current.chat.takeSettled();
    if (!piece.session.turns.length) return pieces;
    this.current.announced = true;
    return [...pieces, { chat: this.position, ...piece }];
  }

  finish(): { pieces: SessionPiece[]; bookmark: Bookmark | null; problems: string[] } {
    const bookmark = this.position === 0 && this.current?.log.appendOnly ? this.current.chat.bookmark() : null;
    this.close();
    const kinds = this.unknownKinds.size ? ` (${[...this.unknownKinds].join(', ')})` : '';
    const records = this.unknownRecords === 1 ? 'record' : 'records';
    const problems = this.unknownRecords ? [`Skipped ${this.unknownRecords} ${records} of unknown kind${kinds}.`] : [];
    return { pieces: this.take(false), bookmark, problems };
  }

  private addUnknown(record: Fields, offset: number): void {
    // Some tools wrap an export's list of conversations in an object.
    const wrapped = objects(record.conversations).filter(formatOfRecord);
    for (const conversation of wrapped) this.add(conversation, offset);
    if (wrapped.length) return;
    this.unknownRecords++;
    const kind = string(record.type);
    if (this.unknownKinds.size < KINDS_NAMED && /^[\w.-]{1,40}$/.test(kind)) this.unknownKinds.add(kind);
  }

  private open(log: LogFormat, chat: Chat): OpenChat {
    this.format ??= log.format;
    return (this.current = { log, chat, reader: log.open(chat, this.origin), announced: false });
  }

  private close(): void {
    if (!this.current) return;
    const { chat, reader, announced } = this.current;
    reader.finish?.();
    this.unknownRecords += chat.unknownMessages;
    if (announced || chat.turnCount) this.finished.push({ chat: this.position++, ...chat.takeRest() });
    this.current = undefined;
  }
}
