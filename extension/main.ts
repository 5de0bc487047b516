#!/usr/bin/env node
// The `baton` program. Surfaces never import each other, so they are joined here.
import { runCli } from './cli/run.js';

process.exitCode = await runCli(process.argv.slice(2), {
  serveMcp: async (dir) => (await import('./mcp/server.js')).serveMcp(dir),
});
