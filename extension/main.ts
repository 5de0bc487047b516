// The `baton` program. Surfaces never import each other, so they are joined here.
import { runCli } from './cli/run.js';

void runCli(process.argv.slice(2), {
  serveMcp: async (dir) => (await import('./mcp/server.js')).serveMcp(dir),
}).then((exitCode) => (process.exitCode = exitCode));
