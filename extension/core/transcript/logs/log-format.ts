import type { Origin } from '../reader.js';
import type { Format } from '../session.js';
import type { Chat } from './chat.js';
import type { Fields } from './fields.js';

/** A format made of JSON records: the lines of a log, or the conversations of an export. */
export interface LogFormat {
  format: Format;
  /** Records only add to the end, so a later reading can start at a prompt. */
  appendOnly: boolean;
  /** True for a record that only this format has. It may have been cut short. */
  recognises(record: Fields): boolean;
  open(chat: Chat, origin: Origin): ChatReader;
}

/** Reads the records of one chat. In an append-only format, what must outlast a restart goes in `chat.memo`. */
export interface ChatReader {
  /** True when the record belongs to the file's next chat. */
  startsAnother(record: Fields): boolean;
  /** False for a kind of record that it does not know. */
  add(record: Fields): boolean;
  /** For formats whose later records can change any earlier one. */
  finish?(): void;
}

/** A format whose every record is a whole conversation. */
export function conversationFormat(
  format: Format,
  recognises: (record: Fields) => boolean,
  read: (record: Fields, chat: Chat) => void,
): LogFormat {
  const open = (chat: Chat): ChatReader => ({
    startsAnother: recognises,
    add(record) {
      if (!recognises(record)) return false;
      read(record, chat);
      return true;
    },
  });
  return { format, appendOnly: false, recognises, open };
}
