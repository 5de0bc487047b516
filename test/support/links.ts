// Link servers on loopback, and a small handoff to put on them.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { linkUrl } from '../../extension/core/link/address.js';
import { firstVersion } from '../../extension/core/link/chain.js';
import { newCredentials } from '../../extension/core/link/cipher.js';
import { commit } from '../../extension/core/link/exchange.js';
import { createLink, remoteCarrier } from '../../extension/core/link/remote.js';
import { stateSchema } from '../../extension/core/link/state.js';
import { openEmbedded } from '../../extension/server/embedded.js';
import { startServer } from '../../extension/server/node.js';
import { REPOSITORY } from './sandbox.js';

export const MIGRATIONS = join(REPOSITORY, 'extension/server/migrations');

export const STATE = stateSchema.parse({
  objective: 'Stop the webhook from charging twice',
  summary: 'The provider retries after **5 s**, and `handleEvent` is slower than that.\n\nThe fix is half in.',
  handoffNote: 'Start with the failing test.',
  tasks: [
    { title: 'Reproduce the double charge', status: 'done' },
    { title: 'Store event ids', status: 'in_progress' },
    { title: 'Backfill old orders', status: 'todo' },
  ],
  constraints: [{ kind: 'must_not', text: 'Change the public API' }],
  deadEnds: [
    { approach: 'An in-memory set of event ids', outcome: 'It is lost on restart, and there are two instances.' },
  ],
  decisions: [{ decision: 'Use a unique index on `event_id`', rationale: 'The database settles the race.' }],
  verified: ['`npm test` fails on the duplicate case'],
  openQuestions: ['Do refunds arrive twice as well?'],
  files: ['src/webhook.js'],
  sources: [{ title: 'Retry policy', url: 'https://example.com/retries' }],
});

export const adding = (baseVersion, title) => ({
  baseVersion,
  note: '',
  operations: [{ op: 'add_task', value: title }],
});

/** A reader who has seen nothing yet. */
export function newReader() {
  const seen = new Map();
  return {
    get: (id) => seen.get(id),
    raise: (id, now) => void (now.version > (seen.get(id)?.version ?? 0) && seen.set(id, now)),
  };
}

export async function makeLink(server, { state = STATE, versions = 1, days = 7 } = {}) {
  const link = { ...newCredentials(), server };
  await createLink(link, await firstVersion(link.id, state, 'tester'), days, newReader());
  const carrier = (reader = newReader()) => remoteCarrier(link, reader);
  for (let base = 1; base < versions; base++) await commit(carrier(), adding(base, `Step ${base}`), 'tester');
  return { ...link, url: linkUrl(link), carrier };
}

/** The refusal that `work` ends in, as JSON. */
export async function refusalOf(work) {
  const outcome = await (typeof work === 'function' ? (async () => work())() : work).then(
    (value) => new Error(`Not refused: ${JSON.stringify(value)}`),
    (error) => error,
  );
  if (!outcome.toJSON) throw outcome;
  return outcome.toJSON();
}

/** In this process. `sql` reaches its database as its operator could. */
export async function embeddedServer() {
  const data = mkdtempSync(join(tmpdir(), 'baton-server-'));
  const options = {
    host: '127.0.0.1',
    port: 0,
    data,
    migrations: MIGRATIONS,
    page: join(REPOSITORY, 'dist/link-page'),
  };
  let server = await startServer(options);
  const storage = await openEmbedded(data, MIGRATIONS);
  return {
    url: server.url,
    data,
    sql: async (...statement) => (await storage.transact([statement]))[0],
    /** A server sweeps as it starts. */
    sweep: async () => (await startServer(options)).stop(),
    async stop() {
      await server?.stop();
      if (server) storage.close();
      server = null;
      rmSync(data, { recursive: true, force: true });
    },
  };
}

/** The Worker in workerd, on a local D1, as wrangler.jsonc describes it. */
export async function workerServer() {
  const [{ Miniflare }, { build }, { parse }, { unstable_splitSqlQuery: splitSql }] = await Promise.all([
    import('miniflare'),
    import('esbuild'),
    import('jsonc-parser'),
    import('wrangler'),
  ]);
  const { main, compatibility_date, assets, d1_databases } = parse(
    readFileSync(join(REPOSITORY, 'wrangler.jsonc'), 'utf8'),
  );
  const [{ binding, migrations_dir }] = d1_databases;
  const { outputFiles } = await build({
    entryPoints: [join(REPOSITORY, main)],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const code = {
    modules: [{ type: 'ESModule', path: 'worker.mjs', contents: outputFiles[0].text }],
    compatibilityDate: compatibility_date,
    d1Databases: { [binding]: 'links' },
  };
  const page = {
    directory: join(REPOSITORY, assets.directory),
    binding: assets.binding,
    routerConfig: { has_user_worker: true, invoke_user_worker_ahead_of_assets: assets.run_worker_first },
    assetConfig: { html_handling: assets.html_handling },
  };
  // Miniflare delivers no scheduled event to a Worker that has assets, so a twin without them gets it.
  const workers = [
    { name: 'server', ...code, assets: page },
    { name: 'twin', ...code },
  ];
  const worker = new Miniflare({ host: '127.0.0.1', cf: false, workers });
  const url = (await worker.ready).origin;
  const database = await worker.getD1Database(binding);
  for (const name of readdirSync(join(REPOSITORY, migrations_dir)).sort()) {
    const statements = splitSql(readFileSync(join(REPOSITORY, migrations_dir, name), 'utf8'));
    await database.batch(statements.map((sql) => database.prepare(sql)));
  }
  return {
    url,
    sql: async (sql, ...values) =>
      (
        await database
          .prepare(sql)
          .bind(...values)
          .all()
      ).results,
    sweep: async () => (await worker.getWorker('twin')).scheduled(),
    stop: () => worker.dispose(),
  };
}

/** `baton serve`, until the test ends. */
export async function batonServe(box, ...flags) {
  const child = box.start(['serve', '--port', '0', '--data', join(box.base, 'server'), ...flags]);
  const closed = once(child, 'close');
  const kill = () => (child.kill('SIGKILL'), closed);
  onTestFinished(kill);
  for await (const url of createInterface(child.stdout)) return { url, kill };
  throw new Error(`baton serve stopped: ${child.stderr.read()}`);
}

/** Answers as told, and notes what it was asked. */
export async function mockServer(answer = (response) => response.end()) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
