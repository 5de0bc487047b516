// What client and server both know. Nothing here can decrypt.
import { encodeBase64Url } from 'hono/utils/encode';
import * as z from 'zod';
import { Refusal } from '../refusal.js';

export const LINK_FORMAT = 1;

const base64url = (length: number): z.ZodString => z.string().regex(new RegExp(`^[\\w-]{${length}}$`));
/** 128 bits. */
export const idSchema = base64url(22);
/** 256 bits: a key, a token or a SHA-256 digest. */
export const secretSchema = base64url(43);

export const envelopeSchema = z.object({
  format: z.int().min(1),
  nonce: base64url(16),
  ciphertext: z.string().regex(/^[\w-]+$/),
});
export type Envelope = z.infer<typeof envelopeSchema>;

/** In bytes. D1 holds at most 2 MB in a row. */
export const LARGEST_REQUEST = 1.5 * 2 ** 20;

export const tooLarge = (): Refusal =>
  new Refusal('too_large', 'A version may take 1.5 MB once encrypted. Shorten it, or share it as a file.');

/** Days after the last change. Null: never. */
export const retentionSchema = z.int().min(1).max(365).nullable();
export type Retention = z.infer<typeof retentionSchema>;
export const DEFAULT_RETENTION = 7;

export function retentionFrom(given: unknown): Retention {
  const days = given === 'never' ? null : typeof given === 'string' ? Number(given) : given;
  const parsed = retentionSchema.safeParse(days);
  if (parsed.success) return parsed.data;
  throw new Refusal('invalid_retention', 'A link lives 1 to 365 whole days after its last change, or "never" expires.');
}

export const toBase64Url = (bytes: ArrayBufferLike): string => encodeBase64Url(bytes).replace(/=+$/, '');

export async function digest(text: string): Promise<string> {
  return toBase64Url(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
}

export function refuseNewerLink(format: number): void {
  if (format > LINK_FORMAT) throw new Refusal('newer_format', 'A newer Baton wrote this handoff. Update Baton.');
}

/** What opens a link and, for its owner, what revokes it. */
export const secretsSchema = z.object({ key: secretSchema, ownerToken: secretSchema.optional() });
export type Secrets = z.infer<typeof secretsSchema>;
