// The link server as a Node process on embedded storage.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Refusal } from '../core/refusal.js';
import { errorCode } from '../store/disk/errors.js';
import { app } from './app.js';
import { openEmbedded } from './embedded.js';
import { sweep } from './links.js';

const SWEEP_EVERY_MS = 10 * 60_000;

export interface ServerOptions {
  host: string;
  port: number;
  /** Folders: for the database, of the migrations, and of the built page. */
  data: string;
  migrations: string;
  page: string;
}

export interface RunningServer {
  url: string;
  stop(): Promise<void>;
}

function cannotListen(error: unknown, { host, port }: ServerOptions): Refusal {
  const code = errorCode(error);
  return code === 'EADDRINUSE'
    ? new Refusal('port_in_use', `Port ${port} is in use. Choose another with --port; 0 picks a free one.`)
    : new Refusal('cannot_listen', `Baton cannot listen on ${host}:${port} (${code}). Change --host or --port.`);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const storage = await openEmbedded(options.data, options.migrations);
  await sweep(storage, Date.now());
  const pageFile = async (name: string): Promise<ArrayBuffer> =>
    new Uint8Array(await readFile(join(options.page, name))).buffer;
  const answer = getRequestListener((request, { incoming }) =>
    app.fetch(request, { storage, pageFile, client: incoming.socket.remoteAddress ?? '' }),
  );
  const server = createServer((request, response) => void answer(request, response));
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    storage.close();
    throw cannotListen(error, options);
  }
  const sweeper = setInterval(() => void sweep(storage, Date.now()).catch(console.error), SWEEP_EVERY_MS);
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
    async stop() {
      clearInterval(sweeper);
      server.close().closeAllConnections();
      await once(server, 'close');
      storage.close();
    },
  };
}
