// The extension, and one script and style sheet for each webview-ui/<name>/page.tsx.
import { existsSync, readdirSync } from 'node:fs';
import * as esbuild from 'esbuild';

// Each `import * as vscode` would copy the API's hundreds of names at activation. Through one module, it happens once.
const oneVscodeImport = {
  name: 'one-vscode-import',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    build.onLoad({ filter: /^vscode$/, namespace: 'api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

export async function build() {
  const common = { bundle: true, minify: !process.env.BATON_DEBUG_BUILD, logLevel: 'warning' };
  const pages = readdirSync('webview-ui')
    .map((name) => [name, `webview-ui/${name}/page.tsx`])
    .filter(([, path]) => existsSync(path));
  await Promise.all([
    esbuild.build({
      ...common,
      entryPoints: ['extension/editor/extension.ts'],
      outfile: 'dist/extension.cjs',
      platform: 'node',
      target: 'node20',
      mainFields: ['module', 'main'],
      plugins: [oneVscodeImport],
    }),
    esbuild.build({
      ...common,
      entryPoints: Object.fromEntries(pages),
      outdir: 'dist/pages',
      target: 'es2023',
      loader: { '.ttf': 'file' },
      assetNames: '[name]',
    }),
  ]);
}
