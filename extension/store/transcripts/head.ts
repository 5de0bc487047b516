import { formatOfRecord } from '../../core/transcript/logs/formats.js';
import { objects, type Fields } from '../../core/transcript/logs/fields.js';
import type { Format } from '../../core/transcript/session.js';
import { detectTextFormat } from '../../core/transcript/text/index.js';
import { contentOf } from './content.js';
import { readCutRecord } from './damaged-record.js';
import { RecordSplitter } from './record-splitter.js';
import type { Source } from './source.js';

const HEAD_BYTES = 256 * 1024;
/** Characters of a title or a note that someone may have typed above a log. */
const MAX_PREAMBLE = 2000;
/** A document that shows a log in a code fence, or a file that Baton wrote. */
const QUOTING = /\n(?:```|~~~)|^<!-- baton\b/;

export function readHead(source: Source): Buffer {
  const chunks: Buffer[] = [];
  let length = 0;
  for (const { bytes } of contentOf(source)) {
    chunks.push(bytes);
    length += bytes.length;
    if (length >= HEAD_BYTES) break;
  }
  return Buffer.concat(chunks).subarray(0, HEAD_BYTES);
}

export function plainText(bytes: Buffer): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** Whether to look for JSON records first. A text transcript may quote a log, but not before its own signature. */
export function opensWithJson(head: Buffer): boolean {
  const start = plainText(head.subarray(0, MAX_PREAMBLE * 4));
  const at = start.search(/^[ \t]*(?:\[\s*)?\{/m);
  if (at < 0 || at > MAX_PREAMBLE) return false;
  const preamble = start.slice(0, at).trim();
  if (QUOTING.test(preamble)) return false;
  return !preamble || detectTextFormat(plainText(head)) === null;
}

export function formatOfHead(head: Buffer): Format | null {
  return (opensWithJson(head) ? logFormatOfHead(head) : null) ?? detectTextFormat(plainText(head));
}

export function logFormatOfHead(head: Buffer): Format | null {
  let format: Format | undefined;
  const consider = (record: Fields): void => {
    format ??= (formatOfRecord(record) ?? formatOfRecord(objects(record.conversations)[0] ?? {}))?.format;
  };
  const splitter = new RecordSplitter('', consider);
  splitter.push(head);
  const cut = splitter.finish();
  if (!format && cut) consider(readCutRecord(cut) ?? {});
  return format ?? null;
}
