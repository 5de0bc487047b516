const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const surfaces = 'cli|mcp|editor';

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } }),
    forbid('core-stands-alone', { path: '^extension/core/' }, { path: '^(extension/(?!core/)|webview-ui/)' }),
    forbid('core-has-no-node', { path: '^extension/core/' }, { dependencyTypes: ['core'] }),
    forbid(
      'store-and-hosts-point-down',
      { path: '^extension/(store|hosts)/' },
      { path: `^extension/(operations|server|${surfaces})/` },
    ),
    forbid('store-knows-no-host', { path: '^extension/store/' }, { path: '^extension/hosts/' }),
    forbid('operations-know-no-surface', { path: '^extension/operations/' }, { path: `^extension/(${surfaces})/` }),
    forbid(
      'surfaces-stay-apart',
      { path: `^extension/(${surfaces})/` },
      { path: `^extension/(${surfaces})/`, pathNot: '^extension/$1/' },
    ),
    forbid(
      'surfaces-go-through-operations',
      { path: `^extension/(${surfaces})/` },
      { path: '^extension/(store|hosts)/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('only-the-editor-imports-vscode', { pathNot: '^extension/editor/' }, { path: '(^|/@types/)vscode($|/)' }),
    forbid(
      'server-cannot-decrypt',
      { path: '^extension/server/' },
      { path: '^extension/core/link/cipher', reachable: true },
    ),
    forbid(
      'pages-take-only-core',
      { path: '^webview-ui/' },
      { path: '^extension/(?!core/)', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
