import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { damagedHistory } from './damage.js';

const chunkSize = 256 * 1024;

export function compress(content: string | Uint8Array): Buffer {
  // Brotli's fastest level is several times quicker than gzip's, and its wide window suits logs that repeat themselves.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 0, [constants.BROTLI_PARAM_LGWIN]: 22 };
  return brotliCompressSync(content, { params, chunkSize });
}

export function decompress(bytes: Uint8Array, path: string): Buffer {
  try {
    return brotliDecompressSync(bytes, { chunkSize });
  } catch {
    throw damagedHistory(path);
  }
}
