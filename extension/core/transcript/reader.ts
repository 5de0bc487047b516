import type { Format, Session } from './session.js';

/** What a reader understood, and what it had to pass over. A reader never throws on bad input. */
export interface Reading {
  format: Format;
  sessions: Session[];
  /** One sentence for each kind of problem, with its count. */
  problems: string[];
}

/** Some hosts keep a session's id or title only in its path. Formats are never detected by it. */
export interface Origin {
  path: string | null;
}

/** Reads a format whose meaning depends on the whole text. The text has `\n` line ends and no BOM. */
export interface TextReader {
  /** Offset of the format's signature in `head`, or -1. The earliest signature wins, since chats quote other chats. */
  detect(head: string): number;
  read(text: string, origin: Origin): Reading;
}
