import { Hono, type HonoRequest } from 'hono';
import * as z from 'zod';
import { checkedInput, jsonIn } from '../core/link/input.js';
import { DEFAULT_RETENTION, digest, envelopeSchema, idSchema, retentionFrom, secretSchema } from '../core/link/wire.js';
import { Refusal } from '../core/refusal.js';
import { rateLimit, refuseFullLink, sizeLimit } from './limits.js';
import { appendVersion, expiryAfter, findLink, insertLink, live, readLink, revoke, type Link } from './links.js';
import type { Platform } from './platform.js';

const createSchema = z.object({
  id: idSchema,
  envelope: envelopeSchema,
  writeHash: secretSchema,
  ownerHash: secretSchema,
  retentionDays: z.unknown().default(DEFAULT_RETENTION),
});
const appendSchema = z.object({ expectedVersion: z.int().min(1), envelope: envelopeSchema });
const querySchema = z.object({ version: z.coerce.number().int().min(1).optional() });

async function bodyOf<Body>(request: HonoRequest, schema: z.ZodType<Body>): Promise<Body> {
  // Another site's page cannot send this type without asking first, and the server never agrees.
  const json = request.header('content-type')?.startsWith('application/json') && jsonIn(await request.text());
  if (json) return checkedInput(schema, json);
  throw new Refusal('invalid_input', 'The body is not JSON. Send JSON, with the content type application/json.');
}

/** Compares digests, so the time taken says nothing about the token. */
async function proves(request: HonoRequest, hash: string): Promise<boolean> {
  return (await digest(request.header('authorization')?.replace(/^Bearer /, '') ?? '')) === hash;
}

const isoTime = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

const described = (link: Link): object => ({
  id: link.id,
  currentVersion: link.version,
  retentionDays: link.retention_days,
  expiresAt: isoTime(link.expires_at),
  writeHash: link.write_hash,
});

export const api = new Hono<{ Bindings: Platform }>()
  .use(sizeLimit, rateLimit)

  .post('/', async (context) => {
    const body = await bodyOf(context.req, createSchema);
    const retentionDays = retentionFrom(body.retentionDays);
    const now = Date.now();
    if (!(await insertLink(context.env.storage, { ...body, retentionDays }, now))) {
      throw new Refusal('id_taken', 'A link with this id exists. Share again, with a new id.');
    }
    return context.json({ id: body.id, version: 1, expiresAt: isoTime(expiryAfter(now, retentionDays)) }, 201);
  })

  .get('/:id', async (context) => {
    const { version } = checkedInput(querySchema, context.req.query());
    const { link, versions } = await readLink(context.env.storage, context.req.param('id'), version ?? 'latest');
    live(link, Date.now());
    if (versions[0]) return context.json({ ...described(link), ...versions[0] });
    throw new Refusal('no_version', `There is no such version. Choose one from 1 to ${link.version}.`);
  })

  .get('/:id/versions', async (context) => {
    const { link, versions } = await readLink(context.env.storage, context.req.param('id'), 'all');
    return context.json({ ...described(live(link, Date.now())), versions });
  })

  .put('/:id', async (context) => {
    const { storage } = context.env;
    const { expectedVersion, envelope } = await bodyOf(context.req, appendSchema);
    const now = Date.now();
    const link = live(await findLink(storage, context.req.param('id')), now);
    if (!(await proves(context.req, link.write_hash))) {
      throw new Refusal('no_proof', 'Writing needs proof of the key. Contribute through the whole link.');
    }
    refuseFullLink(link.version + 1, link.bytes + envelope.ciphertext.length);
    if (link.version === expectedVersion && (await appendVersion(storage, link, envelope, now))) {
      return context.json({ version: link.version + 1, expiresAt: isoTime(expiryAfter(now, link.retention_days)) });
    }
    const currentVersion = live(await findLink(storage, link.id), now).version;
    throw new Refusal('stale_base', `The latest version is ${currentVersion}. Read it, and write against it.`, {
      currentVersion,
    });
  })

  .delete('/:id', async (context) => {
    const link = await findLink(context.env.storage, context.req.param('id'));
    if (!(await proves(context.req, link.owner_hash))) {
      throw new Refusal('not_owner', 'Only whoever made this link can revoke it. Ask them.');
    }
    await revoke(context.env.storage, link.id);
    return context.json({ status: 'revoked' });
  });
