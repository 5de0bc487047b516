import { Inflate } from 'fflate';
import { Decompress } from 'fzstd';
import { Refusal } from '../../core/refusal.js';
import { MAX_FILE_BYTES, MEGABYTE, tooLarge } from './limits.js';
import { chunksOf, type Source } from './source.js';
import { zipEntries } from './zip.js';

/** Some of a file's content, as UTF-8. */
export interface Chunk {
  bytes: Buffer;
  /** How far into the file it reaches, for progress. */
  done: number;
}

const CHUNK_BYTES = 256 * 1024;
/** Small, since each is unpacked at once. */
const PACKED_CHUNK_BYTES = 16 * 1024;
const CONVERSATIONS = /(?:^|[/\\])conversations(?:-\d+)?\.json$/i;
/** Real logs shrink 5 to 50 times. */
const BOMB = { ratio: 500, from: 64 * MEGABYTE };
const MAX_ZSTD_WINDOW_LOG = 27;

type Packing = 'zip' | 'zstd' | 'utf-16le' | 'utf-16be' | null;

export function packingOf(start: Buffer): Packing {
  const magic = start.toString('hex', 0, 4);
  if (magic === '504b0304' || magic === '504b0506') return 'zip';
  if (magic === '28b52ffd') return 'zstd';
  // Without its mark, UTF-16 shows in the zero half of each ASCII character.
  if (/^fffe|^(?:(?!00)..00){2}/.test(magic)) return 'utf-16le';
  return /^feff|^(?:00(?!00)..){2}/.test(magic) ? 'utf-16be' : null;
}

/** A file's content, unpacked and as UTF-8. `start` is for plain files only. */
export function* contentOf(source: Source, start = 0): Generator<Chunk, void> {
  const packing = packingOf(source.read(0, 4));
  if (packing === 'zip' || packing === 'zstd') return yield* unpacked(source, packing);
  const decoder = packing && new TextDecoder(packing);
  let done = start;
  for (const bytes of chunksOf(source, start, source.size, CHUNK_BYTES)) {
    done += bytes.length;
    yield { bytes: decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes, done };
  }
}

function* unpacked(source: Source, packing: 'zip' | 'zstd'): Generator<Chunk, void> {
  let ready: Buffer[] = [];
  let [read, written] = [0, 0];
  const collect = (bytes: Uint8Array): void => {
    written += bytes.length;
    if (written > MAX_FILE_BYTES) throw tooLarge(`${source.name}, unpacked,`, MAX_FILE_BYTES, 'Unpack and split it.');
    if (written > BOMB.from && written > read * BOMB.ratio) throw swells(source);
    ready.push(Buffer.from(bytes));
  };
  try {
    for (const { start, end, push } of packing === 'zip' ? zipParts(source, collect) : zstdParts(source, collect)) {
      let done = start;
      for (const packed of chunksOf(source, start, end, PACKED_CHUNK_BYTES)) {
        read += packed.length;
        done += packed.length;
        push(packed, done === end);
        for (const bytes of ready) yield { bytes, done };
        ready = [];
      }
      yield { bytes: Buffer.from('\n'), done };
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof RangeError || !(error instanceof Error) ? 'it is damaged' : error.message;
    throw new Refusal('damaged_archive', `${source.name} cannot be unpacked (${cause}). Download or copy it again.`);
  }
}

interface Part {
  start: number;
  end: number;
  push: (packed: Uint8Array, last: boolean) => void;
}

function* zipParts(source: Source, collect: (bytes: Uint8Array) => void): Generator<Part, void> {
  const entries = zipEntries(source, CONVERSATIONS);
  if (!entries.length) {
    const fix = 'Name the zip of a ChatGPT or Claude.ai export, or unpack this one and name a transcript in it.';
    throw new Refusal('not_a_transcript', `${source.name} holds no conversations.json. ${fix}`);
  }
  for (const { start, end, deflated } of entries) {
    const inflate = new Inflate(collect);
    yield { start, end, push: deflated ? inflate.push.bind(inflate) : collect };
  }
}

function zstdParts(source: Source, collect: (bytes: Uint8Array) => void): Part[] {
  // The decoder allocates whatever window the header asks for.
  const header = source.read(0, 6);
  const isSingleSegment = (header.readUInt8(4) & 0x20) !== 0;
  if (!isSingleSegment && 10 + (header.readUInt8(5) >> 3) > MAX_ZSTD_WINDOW_LOG) throw swells(source);
  const decompress = new Decompress(collect);
  return [{ start: 0, end: source.size, push: decompress.push.bind(decompress) }];
}

function swells(source: Source): Refusal {
  const cause = `${source.name} unpacks to far more than any transcript of its size would.`;
  return new Refusal('too_large', `${cause} If you trust it, unpack it yourself and name the file in it.`);
}
