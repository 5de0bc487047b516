// Packs what `npm run build` left in dist/ as baton.vsix, or as the file named.
import { existsSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';

const LIMIT_BYTES = 3_000_000;
const cwd = join(import.meta.dirname, '..');
const packagePath = resolve(process.argv[2] ?? join(cwd, 'baton.vsix'));

if (!existsSync(join(cwd, 'dist/extension.cjs'))) await import('./build.mjs');
await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });

const { size } = statSync(packagePath);
if (size > LIMIT_BYTES) {
  console.error(`${relative('.', packagePath)} has ${size} bytes, over the limit of ${LIMIT_BYTES}.`);
  process.exitCode = 1;
}
