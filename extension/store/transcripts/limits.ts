import { Refusal } from '../../core/refusal.js';

export const MEGABYTE = 1024 * 1024;

/** A log or an export, after unpacking. It is streamed. */
export const MAX_FILE_BYTES = 4096 * MEGABYTE;
/** One line of a log, or one conversation of an export. It is parsed whole. */
export const MAX_RECORD_BYTES = 128 * MEGABYTE;
/** A Markdown or plain-text transcript. It is read whole. */
export const MAX_TEXT_BYTES = 256 * MEGABYTE;

export function tooLarge(what: string, limit: number, fix: string): Refusal {
  const size = limit >= 1024 * MEGABYTE ? `${limit / 1024 / MEGABYTE} GB` : `${limit / MEGABYTE} MB`;
  return new Refusal('too_large', `${what} is larger than ${size}, the most that Baton reads. ${fix}`);
}
