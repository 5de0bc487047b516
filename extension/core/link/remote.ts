// A handoff on a link server.
import * as z from 'zod';
import { Refusal } from '../refusal.js';
import type { Address } from './address.js';
import { checkAgainstSeen, checkOrder, verifyChain, versionSchema, type Seen, type Version } from './chain.js';
import { cipherFor, type Cipher, type Credentials } from './cipher.js';
import type { Carrier } from './exchange.js';
import { damagedVersion, missingVersion, swappedVersion, wrongKey } from './faults.js';
import { jsonIn } from './input.js';
import { request } from './request.js';
import { digest, refuseNewerLink, type Envelope, type Retention } from './wire.js';

/** What a reader keeps between visits, to notice a server that goes back on a version. */
export interface SeenVersions {
  get(id: string): Seen | undefined;
  /** Never lowers the version. */
  raise(id: string, seen: Seen): void | Promise<void>;
}

const expiry = z.object({ expiresAt: z.iso.datetime().nullable() });
const storedSchema = expiry.extend({
  currentVersion: z.int(),
  writeHash: z.string(),
  // Looser than what a server accepts: a damaged envelope must be reported as that.
  versions: z.array(
    z.object({
      version: z.int(),
      envelope: z.object({ format: z.int(), nonce: z.string(), ciphertext: z.string() }),
    }),
  ),
});

/** How many dropped versions in a row are told from damage. */
const LONGEST_GAP = 50;

/** An envelope opens only under its own number, so trying other numbers shows what happened to it. */
async function diagnose(cipher: Cipher, envelopes: Envelope[], version: number, failed: Envelope): Promise<Refusal> {
  for (const other of envelopes) if (await cipher.decrypt(version, other)) return swappedVersion(version);
  for (let number = 1; number <= version + LONGEST_GAP; number++) {
    if (await cipher.decrypt(number, failed)) return missingVersion(version);
  }
  return damagedVersion(version);
}

async function decryptAll(cipher: Cipher, stored: z.infer<typeof storedSchema>): Promise<Version[]> {
  checkOrder(stored.versions.map(({ version }) => version));
  if (stored.currentVersion > stored.versions.length) throw missingVersion(stored.versions.length + 1);
  const envelopes = stored.versions.map(({ envelope }) => envelope);
  const versions: Version[] = [];
  for (const { version, envelope } of stored.versions) {
    refuseNewerLink(envelope.format);
    const text = await cipher.decrypt(version, envelope);
    if (text === null) {
      const fits = version > 1 || stored.writeHash === (await digest(cipher.writeToken));
      throw fits ? await diagnose(cipher, envelopes, version, envelope) : wrongKey();
    }
    const parsed = versionSchema.safeParse(jsonIn(text));
    if (!parsed.success) throw damagedVersion(version);
    versions.push(parsed.data);
  }
  return versions;
}

const seenOf = ({ version, seal }: Version): Seen => ({ version, seal });

export function remoteCarrier({ server, id, key }: Address, seen: SeenVersions): Carrier {
  return {
    async load() {
      // Read before asking: a version that another process sees meanwhile is no rollback.
      const known = seen.get(id);
      const stored = await request(server, { method: 'GET', path: `/${id}/versions`, answer: storedSchema });
      const chain = await verifyChain(id, await decryptAll(await cipherFor({ id, key }), stored));
      if (!chain.mismatch) {
        checkAgainstSeen(chain, known);
        await seen.raise(id, seenOf(chain.head.sealed));
      }
      return { ...chain, expiresAt: stored.expiresAt };
    },
    async append(version) {
      const cipher = await cipherFor({ id, key });
      const envelope = await cipher.encrypt(version.version, JSON.stringify(version));
      const body = { expectedVersion: version.version - 1, envelope };
      try {
        await request(server, { method: 'PUT', path: `/${id}`, token: cipher.writeToken, body, answer: expiry });
      } catch (error) {
        if (error instanceof Refusal && error.reason === 'stale_base') return false;
        throw error;
      }
      await seen.raise(id, seenOf(version));
      return true;
    },
  };
}

export async function createLink(
  link: Address & Credentials,
  first: Version,
  retentionDays: Retention,
  seen: SeenVersions,
): Promise<{ expiresAt: string | null }> {
  const cipher = await cipherFor(link);
  const body = {
    id: link.id,
    envelope: await cipher.encrypt(1, JSON.stringify(first)),
    writeHash: await digest(cipher.writeToken),
    ownerHash: await digest(link.ownerToken),
    retentionDays,
  };
  const created = await request(link.server, { method: 'POST', path: '', body, answer: expiry });
  await seen.raise(link.id, seenOf(first));
  return created;
}

export async function revokeLink(server: string, id: string, ownerToken: string): Promise<void> {
  const answer = z.object({ status: z.literal('revoked') });
  await request(server, { method: 'DELETE', path: `/${id}`, token: ownerToken, answer });
}
