// The server's SQL. Each function is one transaction.
import * as z from 'zod';
import { Refusal } from '../core/refusal.js';
import type { Envelope, Retention } from '../core/link/wire.js';
import type { Statement, Storage } from './platform.js';

const DAY_MS = 86_400_000;

const linkRow = z.object({
  id: z.string(),
  write_hash: z.string(),
  owner_hash: z.string(),
  version: z.number(),
  bytes: z.number(),
  retention_days: z.number().nullable(),
  expires_at: z.number().nullable(),
  ended: z.enum(['expired', 'revoked']).nullable(),
});
const versionRow = z.object({ version: z.number(), format: z.number(), nonce: z.string(), ciphertext: z.string() });

export type Link = z.infer<typeof linkRow>;

export interface NewLink {
  id: string;
  writeHash: string;
  ownerHash: string;
  retentionDays: Retention;
  envelope: Envelope;
}

export const expiryAfter = (now: number, days: Retention): number | null => days && now + days * DAY_MS;

const selectLink = (id: string): Statement => ['SELECT * FROM links WHERE id = ?', id];

/** Follows a statement that claimed the version: `changes()` is 1 only when that claim won. */
const insertClaimed = (id: string, version: number, { format, nonce, ciphertext }: Envelope): Statement => [
  'INSERT INTO versions SELECT ?, ?, ?, ?, ? WHERE changes() = 1 RETURNING version',
  ...[id, version, format, nonce, ciphertext],
];

function existing(rows: unknown[] | undefined): Link {
  if (rows?.length) return linkRow.parse(rows[0]);
  throw new Refusal('not_found', 'This server has no such link. Check that the link is whole.');
}

export function live(link: Link, now: number): Link {
  if (link.ended === 'revoked') throw new Refusal('revoked', 'Its owner revoked this link. Ask them for a new one.');
  if (link.ended || (link.expires_at !== null && link.expires_at <= now)) {
    const day = new Date(link.expires_at ?? now).toISOString().slice(0, 10);
    throw new Refusal('expired', `This link expired on ${day}. Ask the sender to share it again.`);
  }
  return link;
}

export async function findLink(storage: Storage, id: string): Promise<Link> {
  return existing((await storage.transact([selectLink(id)]))[0]);
}

/** With all of its versions, or with one. */
export async function readLink(
  storage: Storage,
  id: string,
  only: number | 'latest' | 'all',
): Promise<{ link: Link; versions: { version: number; envelope: Envelope }[] }> {
  const [links, rows] = await storage.transact([
    selectLink(id),
    [
      `SELECT versions.* FROM versions JOIN links ON links.id = link_id WHERE link_id = ?1
       AND (?2 = 'all' OR versions.version = ?2 OR (?2 = 'latest' AND versions.version = links.version))
       ORDER BY versions.version`,
      ...[id, only],
    ],
  ]);
  const versions = z.array(versionRow).parse(rows);
  return { link: existing(links), versions: versions.map(({ version, ...envelope }) => ({ version, envelope })) };
}

/** False when the id is taken. */
export async function insertLink(storage: Storage, link: NewLink, now: number): Promise<boolean> {
  const { id, writeHash, ownerHash, retentionDays, envelope } = link;
  const [, inserted] = await storage.transact([
    [
      'INSERT INTO links VALUES (?, ?, ?, 1, ?, ?, ?, NULL) ON CONFLICT DO NOTHING',
      ...[id, writeHash, ownerHash, envelope.ciphertext.length, retentionDays, expiryAfter(now, retentionDays)],
    ],
    insertClaimed(id, 1, envelope),
  ]);
  return Boolean(inserted?.length);
}

/** False when the link has moved on, or ended, since it was read. */
export async function appendVersion(storage: Storage, link: Link, envelope: Envelope, now: number): Promise<boolean> {
  const [, inserted] = await storage.transact([
    [
      `UPDATE links SET version = version + 1, bytes = bytes + ?, expires_at = ?
       WHERE id = ? AND version = ? AND ended IS NULL`,
      ...[envelope.ciphertext.length, expiryAfter(now, link.retention_days), link.id, link.version],
    ],
    insertClaimed(link.id, link.version + 1, envelope),
  ]);
  return Boolean(inserted?.length);
}

export async function revoke(storage: Storage, id: string): Promise<void> {
  await storage.transact([
    ['DELETE FROM versions WHERE link_id = ?', id],
    ["UPDATE links SET ended = 'revoked', bytes = 0 WHERE id = ?", id],
  ]);
}

const minuteOf = (now: number): number => Math.floor(now / 60_000);

/** Counts a request, and returns how many the client has made in this minute. */
export async function countRequest(storage: Storage, client: string, now: number): Promise<number> {
  const [rows] = await storage.transact([
    [
      'INSERT INTO request_counts VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET requests = requests + 1 RETURNING requests',
      ...[client, minuteOf(now)],
    ],
  ]);
  return z.object({ requests: z.number() }).parse(rows?.[0]).requests;
}

export async function sweep(storage: Storage, now: number): Promise<void> {
  const due = 'ended IS NULL AND expires_at <= ?';
  await storage.transact([
    [`DELETE FROM versions WHERE link_id IN (SELECT id FROM links WHERE ${due})`, now],
    [`UPDATE links SET ended = 'expired', bytes = 0 WHERE ${due}`, now],
    ['DELETE FROM request_counts WHERE minute < ?', minuteOf(now)],
  ]);
}
