// The `baton` program. Surfaces never import each other, so they are joined here.
import * as z from 'zod';
import { runCli } from './cli/run.js';

// A command checks few values against each schema, so compiling the schemas costs more than it saves.
z.config({ jitless: true });

void runCli(process.argv.slice(2), {
  serveMcp: async (dir) => (await import('./mcp/server.js')).serveMcp(dir),
}).then((exitCode) => (process.exitCode = exitCode));
