import { isFields, type Fields } from '../../core/transcript/logs/fields.js';
import { readLooseRecord } from './damaged-record.js';
import { MAX_RECORD_BYTES, tooLarge } from './limits.js';

const [NEWLINE, SPACE, QUOTE, BACKSLASH, OPEN, CLOSE] = [0x0a, 0x20, 0x22, 0x5c, 0x7b, 0x7d];
/** Starts the code fence around a pasted log. */
const BACKTICK = 0x60;
/** A list's own punctuation, and the bytes of a byte order mark. */
const BETWEEN_RECORDS = new Set([...Buffer.from('[],\uFEFF')]);

/**
 * Finds the top-level JSON objects in a stream of bytes: one a line, pretty-printed, or the items of a list.
 * Each byte is looked at twice at most, and only one record is held.
 */
export class RecordSplitter {
  /** Records that are not valid JSON, and lines of other text after the first record. */
  badLines = 0;
  /** Byte after the last whole record. */
  end: number;
  /** `line` is the fast way, tried for a record that starts its line. `object` counts braces. */
  private mode: 'between' | 'text' | 'line' | 'object' = 'between';
  private parts: Buffer[] = [];
  private held = 0;
  private recordStart = 0;
  private atLineStart = true;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private found = false;

  constructor(
    private readonly name: string,
    private readonly onRecord: (record: Fields, offset: number) => void,
    private offset = 0,
  ) {
    this.end = offset;
  }

  push(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      const from = at;
      if (this.mode === 'between') at = this.skipBetween(chunk, at);
      else if (this.mode === 'object') at = this.scanObject(chunk, at);
      else at = this.scanLine(chunk, at);
      this.offset += at - from;
    }
  }

  /** Returns the bytes of a last record that was cut off. */
  finish(): Buffer | null {
    if (this.mode === 'line') this.endLine();
    return this.mode === 'object' ? this.release() : null;
  }

  private skipBetween(chunk: Buffer, from: number): number {
    for (let at = from; at < chunk.length; at++) {
      const byte = chunk[at] ?? 0;
      if (byte > SPACE && !BETWEEN_RECORDS.has(byte)) {
        this.recordStart = this.offset + at - from;
        if (byte !== OPEN) this.mode = 'text';
        else if (this.atLineStart) this.mode = 'line';
        else this.startObject();
        if (byte !== OPEN && byte !== BACKTICK && this.found) this.badLines++;
        return at;
      }
      this.atLineStart = byte === NEWLINE;
    }
    return chunk.length;
  }

  private scanLine(chunk: Buffer, from: number): number {
    const newline = chunk.indexOf(NEWLINE, from);
    const end = newline < 0 ? chunk.length : newline;
    if (this.mode === 'line') this.hold(chunk.subarray(from, end));
    if (newline < 0) return end;
    if (this.mode === 'line') this.endLine();
    else this.mode = 'between';
    return end;
  }

  private endLine(): void {
    const line = this.release();
    if (this.emit(line)) return;
    // The first line of a pretty-printed record, several records, or a broken one.
    const { offset } = this;
    this.offset = this.recordStart;
    this.startObject();
    this.push(line);
    this.offset = offset;
  }

  private startObject(): void {
    this.mode = 'object';
    this.depth = 0;
    this.inString = this.escaped = this.atLineStart = false;
  }

  private scanObject(chunk: Buffer, from: number): number {
    let { depth, inString, escaped, atLineStart } = this;
    for (let at = from; at < chunk.length; at++) {
      const byte = chunk[at];
      // No string spans lines, and no printer puts an inner object at the margin: the record was cut off.
      if (inString ? byte === NEWLINE : byte === OPEN && atLineStart) return this.abandon(at);
      if (escaped) escaped = false;
      else if (byte === QUOTE) inString = !inString;
      else if (inString) escaped = byte === BACKSLASH;
      else if (byte === OPEN) depth++;
      else if (byte === CLOSE && --depth === 0) {
        this.hold(chunk.subarray(from, at + 1));
        if (!this.emit(this.release())) this.badLines++;
        return at + 1;
      }
      atLineStart = byte === NEWLINE;
    }
    Object.assign(this, { depth, inString, escaped, atLineStart });
    this.hold(chunk.subarray(from));
    return chunk.length;
  }

  private abandon(at: number): number {
    this.release();
    this.badLines++;
    this.mode = 'between';
    this.atLineStart = true;
    return at;
  }

  private emit(bytes: Buffer): boolean {
    this.mode = 'between';
    this.atLineStart = false;
    const record = parse(bytes);
    if (!record) return false;
    this.found = true;
    this.end = this.recordStart + bytes.length;
    this.onRecord(record, this.recordStart);
    return true;
  }

  private hold(part: Buffer): void {
    this.held += part.length;
    if (this.held > MAX_RECORD_BYTES) {
      throw tooLarge(
        `One line or conversation in ${this.name}`,
        MAX_RECORD_BYTES,
        'Remove it from a copy of the file.',
      );
    }
    this.parts.push(part);
  }

  private release(): Buffer {
    const bytes = (this.parts.length === 1 && this.parts[0]) || Buffer.concat(this.parts);
    this.parts = [];
    this.held = 0;
    return bytes;
  }
}

function parse(bytes: Buffer): Fields | null {
  const text = bytes.toString().trimEnd();
  if (!text.endsWith('}')) return null;
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch {
    return /,\s{0,200}[}\]]/.test(text) ? readLooseRecord(bytes) : null;
  }
}
