import type { Format } from '../../core/transcript/session.js';
import { formatOfHead, readHead } from './head.js';
import { openSource } from './source.js';

/** A file's format, judged by how its content starts. Null for anything else, a file that cannot be read included. */
export function sniffTranscriptFile(path: string): Format | null {
  try {
    const source = openSource(path);
    try {
      return formatOfHead(readHead(source));
    } finally {
      source.close();
    }
  } catch {
    return null;
  }
}
