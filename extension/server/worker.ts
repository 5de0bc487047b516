// The link server as a Cloudflare Worker on D1.
import { app } from './app.js';
import { sweep } from './links.js';
import type { Storage } from './platform.js';

/** The parts of the bindings in wrangler.jsonc that are used. */
interface Bindings {
  DB: {
    prepare(sql: string): { bind(...parameters: unknown[]): object };
    batch(statements: object[]): Promise<{ results: unknown[] }[]>;
  };
  PAGE: { fetch(url: URL): Promise<Response> };
}

const storageOn = ({ DB }: Bindings): Storage => ({
  async transact(statements) {
    const answers = await DB.batch(statements.map(([sql, ...parameters]) => DB.prepare(sql).bind(...parameters)));
    return answers.map(({ results }) => results);
  },
});

export default {
  fetch: async (request: Request, bindings: Bindings): Promise<Response> =>
    app.fetch(request, {
      storage: storageOn(bindings),
      client: request.headers.get('cf-connecting-ip') ?? '',
      pageFile: async (name) => (await bindings.PAGE.fetch(new URL(`/${name}`, request.url))).arrayBuffer(),
    }),
  scheduled: (_event: unknown, bindings: Bindings): Promise<void> => sweep(storageOn(bindings), Date.now()),
};
