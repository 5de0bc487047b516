// The CLI, the small file that starts it, and the editor's worker. A module runs only when a command first needs it.
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const common = {
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minify: !process.env.BATON_DEBUG_BUILD,
  logLevel: 'warning',
};

export async function build() {
  await esbuild.build({
    ...common,
    entryPoints: { program: 'extension/main.ts', worker: 'extension/editor/worker/main.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    // A script that V8 restores from its cache can use neither import() nor import.meta.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__url' },
    banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename).href;" },
  });
  const hash = createHash('sha256').update(readFileSync('dist/program.cjs')).digest('hex').slice(0, 12);
  await esbuild.build({
    ...common,
    entryPoints: ['extension/start.ts'],
    outfile: 'dist/baton.cjs',
    define: { PROGRAM_HASH: JSON.stringify(hash) },
  });
  chmodSync('dist/baton.cjs', 0o755);
  copyFileSync(fileURLToPath(import.meta.resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm')), 'dist/sqlite3.wasm');
}
