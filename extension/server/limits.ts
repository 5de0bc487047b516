import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { digest, LARGEST_REQUEST, tooLarge } from '../core/link/wire.js';
import { Refusal } from '../core/refusal.js';
import { countRequest } from './links.js';
import type { Platform } from './platform.js';

const MB = 2 ** 20;

export const SERVER_LIMITS = {
  /** A reader fetches every version, so a whole link stays small enough for one answer. */
  linkBytes: 8 * MB,
  versions: 500,
  readsAMinute: 600,
  writesAMinute: 120,
};

const readLimit = bodyLimit({
  maxSize: 2 * LARGEST_REQUEST,
  onError(context) {
    // The rest of the body stays unread, so the connection cannot carry another request.
    context.header('Connection', 'close');
    throw tooLarge();
  },
});

/** A caller that is cut off while it still writes never sees the refusal, so a body that is somewhat too large is read. */
export const sizeLimit: MiddlewareHandler = (context, next) =>
  readLimit(context, async () => {
    if ((await context.req.arrayBuffer()).byteLength > LARGEST_REQUEST) throw tooLarge();
    await next();
  });

export function refuseFullLink(versions: number, bytes: number): void {
  if (versions <= SERVER_LIMITS.versions && bytes <= SERVER_LIMITS.linkBytes) return;
  throw new Refusal(
    'link_full',
    `A link holds ${SERVER_LIMITS.versions} versions and ${SERVER_LIMITS.linkBytes / MB} MB. Share a new link.`,
  );
}

/** Counts in the database, because a Worker's instances share no memory. */
export const rateLimit: MiddlewareHandler<{ Bindings: Platform }> = async (context, next) => {
  const { storage, client } = context.env;
  const reading = ['GET', 'HEAD'].includes(context.req.method);
  const most = reading ? SERVER_LIMITS.readsAMinute : SERVER_LIMITS.writesAMinute;
  const kind = reading ? 'reads' : 'writes';
  const now = Date.now();
  if ((await countRequest(storage, await digest(`${kind} ${client}`), now)) <= most) return next();
  // A body left unread makes the runtime hang up on the caller's next request.
  await context.req.text();
  const retryAfter = 60 - new Date(now).getUTCSeconds();
  context.header('Retry-After', String(retryAfter));
  throw new Refusal('rate_limited', `This server takes ${most} ${kind} a minute. Try again in ${retryAfter} s.`, {
    retryAfter,
  });
};
