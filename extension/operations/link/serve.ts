import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { dataFolder } from '../../store/data-folder.js';
import { defineOperation } from '../operation.js';

/** The build puts these folders beside the program. */
const shipped = (folder: string): string => fileURLToPath(new URL(folder, import.meta.url));

export const serve = defineOperation({
  summary: 'Run a link server until it is stopped. It stores only ciphertext.',
  readOnly: false,
  input: z.object({
    port: z.int().min(0).max(65535).default(8787).describe('0 picks a free port.'),
    host: z
      .string()
      .min(1)
      .default('127.0.0.1')
      .describe('The address to listen on. Beyond loopback, put HTTPS in front.'),
    data: z.string().min(1).optional().describe("The folder for its database. Default: in Baton's data folder."),
  }),
  commandLine: { examples: ['serve', 'serve --port 0 --data ./links'] },
  async run({ port, host, data: given }, { cwd }) {
    const { startServer } = await import('../../server/node.js');
    const data = given ? resolve(cwd, given) : join(dataFolder(), 'server');
    const { url } = await startServer({
      host,
      port,
      data,
      page: shipped('link-page'),
      migrations: shipped('link-migrations'),
    });
    return { url, data };
  },
  render: ({ url, data }, { faint }) =>
    `${url}\n${faint(`Ciphertext is kept in ${data}. Share through it with \`baton share --server ${url}\`. Ctrl+C stops it.`)}`,
});
