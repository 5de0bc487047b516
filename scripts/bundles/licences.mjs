// The licence of every library that ends up in a bundle, found by following the bundles' own imports.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';

async function bundledPackages() {
  const pages = readdirSync('webview-ui').flatMap((name) =>
    ['page', 'main'].map((entry) => `webview-ui/${name}/${entry}.tsx`),
  );
  const programs = ['extension/main.ts', 'extension/editor/extension.ts', 'extension/editor/worker/main.ts'];
  const { metafile } = await esbuild.build({
    entryPoints: [...programs, ...pages.filter((path) => existsSync(path))],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['vscode'],
    loader: { '.ttf': 'empty' },
    outdir: 'dist',
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].sort();
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  return [`${'='.repeat(80)}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

export async function build() {
  const notices = (await bundledPackages()).map(notice);
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', `Baton bundles these libraries.\n\n${notices.join('\n\n')}\n`);
}
