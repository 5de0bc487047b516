// The product's own code in this process, working in a scratch HOME.
import { build } from 'esbuild';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'baton-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const name of Object.keys(process.env))
  if (/^(XDG_|BATON_HOME$|(LOCAL)?APPDATA$)/.test(name)) delete process.env[name];
process.env.HOME = process.env.USERPROFILE = join(scratch, 'home');

const outfile = join(scratch, 'product.cjs');
await build({
  stdin: {
    resolveDir: resolve(import.meta.dirname, '../../../extension'),
    contents: `
      export { perform } from './operations/perform.ts';
      export { whyLines } from './operations/why/lines.ts';
      export { why } from './operations/why/why.ts';
      export { ingestFile } from './store/history/ingest.ts';
      export { loadSession } from './store/history/sessions.ts';
      export { openProject } from './store/project/project.ts';
      export { claudeLog } from '../test/support/chats.ts';`,
  },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  mainFields: ['module', 'main'],
  // Nothing here builds the engram.
  external: ['*/engram/indexing.js'],
  outfile,
  logLevel: 'error',
});
const product = createRequire(import.meta.url)(outfile);
export const { claudeLog } = product;

export function scratchProject() {
  const root = mkdtempSync(join(scratch, 'project-'));
  return {
    root,
    write(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
      return join(root, path);
    },
    remove: (path) => rmSync(join(root, path), { force: true }),
    async add(transcript) {
      const { sessions } = await product.ingestFile(product.openProject(root), transcript, { derive: false });
      return sessions.map(({ id }) => product.loadSession(product.openProject(root), id));
    },
    ask: (name, input) => product.perform(product[name], input, { surface: 'editor', cwd: root, dir: root }),
  };
}
