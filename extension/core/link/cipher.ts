// AES-256-GCM by WebCrypto. The import rules keep the server from reaching this file.
import { decodeBase64Url } from 'hono/utils/encode';
import { LINK_FORMAT, toBase64Url, type Envelope } from './wire.js';

export interface Credentials {
  id: string;
  key: string;
  /** Revokes the link. It is no part of the URL, so only whoever made the link has it. */
  ownerToken: string;
}

export interface Cipher {
  /** Proves the key to the server, and tells it nothing about the encryption key. */
  writeToken: string;
  encrypt(version: number, text: string): Promise<Envelope>;
  /** Null unless the envelope is intact and was made with this key, for this link and this version. */
  decrypt(version: number, envelope: Envelope): Promise<string | null>;
}

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
const random = (bytes: number): string => toBase64Url(crypto.getRandomValues(new Uint8Array(bytes)).buffer);

export function newCredentials(): Credentials {
  const id = random(16);
  // On a command line, an id that starts with a dash would read as a flag.
  return id.startsWith('-') ? newCredentials() : { id, key: random(32), ownerToken: random(32) };
}

export async function cipherFor({ id, key }: Pick<Credentials, 'id' | 'key'>): Promise<Cipher> {
  const { subtle } = crypto;
  const root = await subtle.importKey('raw', decodeBase64Url(key), 'HKDF', false, ['deriveBits']);
  const derive = (purpose: string): Promise<ArrayBuffer> =>
    subtle.deriveBits({ name: 'HKDF', hash: 'SHA-256', salt: utf8(id), info: utf8(`baton ${purpose}`) }, root, 256);
  const secret = await subtle.importKey('raw', await derive('encrypt'), 'AES-GCM', false, ['encrypt', 'decrypt']);
  const bound = (version: number, { format, nonce }: Omit<Envelope, 'ciphertext'>) => ({
    name: 'AES-GCM',
    iv: decodeBase64Url(nonce),
    additionalData: utf8(`baton/${format}/${id}/${version}`),
  });
  return {
    writeToken: toBase64Url(await derive('write')),
    async encrypt(version, text) {
      const head = { format: LINK_FORMAT, nonce: random(12) };
      return { ...head, ciphertext: toBase64Url(await subtle.encrypt(bound(version, head), secret, utf8(text))) };
    },
    async decrypt(version, envelope) {
      try {
        const bytes = await subtle.decrypt(bound(version, envelope), secret, decodeBase64Url(envelope.ciphertext));
        return new TextDecoder().decode(bytes);
      } catch {
        return null;
      }
    },
  };
}
