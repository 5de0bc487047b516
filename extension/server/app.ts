// The link server. It keeps ciphertext and serves the page that decrypts it.
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Refusal } from '../core/refusal.js';
import { api } from './api.js';
import type { Platform } from './platform.js';

const STATUS: Record<string, ContentfulStatusCode> = {
  no_proof: 403,
  not_owner: 403,
  not_found: 404,
  no_version: 404,
  stale_base: 409,
  id_taken: 409,
  expired: 410,
  revoked: 410,
  too_large: 413,
  link_full: 413,
  rate_limited: 429,
};

const PAGE_FILES: [route: string, name: string, type: string][] = [
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/h/:id', 'index.html', 'text/html; charset=utf-8'],
  ['/page.js', 'page.js', 'text/javascript; charset=utf-8'],
  ['/page.css', 'page.css', 'text/css; charset=utf-8'],
  ['/codicon.ttf', 'codicon.ttf', 'font/ttf'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
];

const NONE = ["'none'"];
const SELF = ["'self'"];

export const app = new Hono<{ Bindings: Platform }>({ strict: false });

app.use(
  secureHeaders({
    referrerPolicy: 'no-referrer',
    xFrameOptions: 'DENY',
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      connectSrc: SELF,
      imgSrc: SELF,
      fontSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
  }),
  async (context, next) => {
    context.header('X-Robots-Tag', 'noindex, nofollow, noarchive');
    context.header('Cache-Control', 'no-store');
    await next();
  },
);

app.route('/api/h', api);

for (const [route, name, type] of PAGE_FILES) {
  app.get(route, async (context) => context.body(await context.env.pageFile(name), 200, { 'Content-Type': type }));
}

app.notFound((context) => context.json(new Refusal('not_found', 'Nothing is here. Check the address.').toJSON(), 404));

app.onError((error, context) => {
  if (error instanceof Refusal) return context.json(error.toJSON(), STATUS[error.reason] ?? 400);
  console.error(error);
  return context.json(new Refusal('server_error', 'The server failed. Try again, or tell its operator.').toJSON(), 500);
});
