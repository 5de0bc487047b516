// The link page and the server's migrations. `baton serve` and the Worker serve the same files.
import { cpSync } from 'node:fs';
import * as esbuild from 'esbuild';

export const PAGE = {
  entryPoints: { page: 'webview-ui/link-page/main.tsx' },
  outdir: 'dist/link-page',
  bundle: true,
  minify: !process.env.BATON_DEBUG_BUILD,
  target: 'es2023',
  loader: { '.ttf': 'file' },
  assetNames: '[name]',
  logLevel: 'warning',
};

export async function build() {
  await esbuild.build(PAGE);
  cpSync('webview-ui/link-page/index.html', 'dist/link-page/index.html');
  cpSync('media/icon.svg', 'dist/link-page/icon.svg');
  cpSync('extension/server/migrations', 'dist/link-migrations', { recursive: true });
}
