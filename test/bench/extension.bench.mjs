// How long the extension takes to activate, and the longest that it holds the extension host's thread while
// it imports, searches and hands over. Run with: npm run build && node test/bench/extension.bench.mjs
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const args = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--config', 'test/bench/extension/vitest.config.js'];
process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
