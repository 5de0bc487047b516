// The CLI, the small file that starts it, and the editor's worker. A module runs only when a command first needs it.
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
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
// A script that V8 restores from its cache can use neither import() nor import.meta.
const withOperations = {
  ...common,
  supported: { 'dynamic-import': false, 'template-literal': false },
  define: { 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename).href;" },
};

/** ASCII loads several times faster than UTF-8. With no template literals, only regular expressions hold anything else. */
const asAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function buildCli() {
  const { outputFiles } = await esbuild.build({ ...withOperations, entryPoints: ['extension/main.ts'], write: false });
  const program = `(function(require,__filename){${asAscii(outputFiles[0].text)}})`;
  writeFileSync('dist/program.cjs', program);
  const hash = createHash('sha256').update(program).digest('hex').slice(0, 12);
  await esbuild.build({
    ...common,
    entryPoints: ['extension/start.ts'],
    outfile: 'dist/baton.cjs',
    define: { PROGRAM_HASH: JSON.stringify(hash) },
  });
  chmodSync('dist/baton.cjs', 0o755);
}

export async function build() {
  mkdirSync('dist', { recursive: true });
  copyFileSync(fileURLToPath(import.meta.resolve('@sqlite.org/sqlite-wasm/sqlite3.wasm')), 'dist/sqlite3.wasm');
  await Promise.all([
    buildCli(),
    esbuild.build({ ...withOperations, entryPoints: ['extension/editor/worker/main.ts'], outfile: 'dist/worker.cjs' }),
  ]);
}
