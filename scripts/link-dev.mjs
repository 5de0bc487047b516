// `npm run dev`: the link server as a Worker on a local D1. The Worker and the page are rebuilt as they change.
import { spawn } from 'node:child_process';
import * as esbuild from 'esbuild';
import { build, PAGE } from './bundles/link.mjs';
import { ROOT, run } from './steps.mjs';

process.chdir(ROOT);
process.env.CLOUDFLARE_CF_FETCH_ENABLED = 'false';
const WRANGLER = 'node_modules/wrangler/bin/wrangler.js';

await build();
await (await esbuild.context(PAGE)).watch();
run(process.execPath, [WRANGLER, 'd1', 'migrations', 'apply', 'DB', '--local'], {
  stdio: ['ignore', 'inherit', 'inherit'],
});
const args = [WRANGLER, 'dev', '--local', '--ip', '127.0.0.1', ...process.argv.slice(2)];
spawn(process.execPath, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
