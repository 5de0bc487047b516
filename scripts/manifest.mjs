// Merges each feature's contributes.json into package.json. Run it after changing one; a test checks that you did.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(import.meta.dirname, '..');
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function merge(into, part) {
  for (const [key, value] of Object.entries(part)) {
    if (Array.isArray(value)) into[key] = [...(into[key] ?? []), ...value];
    else if (typeof value === 'object' && value !== null) into[key] = merge(into[key] ?? {}, value);
    else into[key] = value;
  }
  return into;
}

export function mergedManifest() {
  const features = join(root, 'extension/editor');
  const parts = readdirSync(features)
    .sort()
    .map((name) => join(features, name, 'contributes.json'))
    .filter((path) => existsSync(path));
  const { activationEvents = [], commands, settings = {}, ...rest } = parts.map(readJson).reduce(merge, {});
  const { devDependencies, ...manifest } = readJson(join(root, 'package.json'));
  return {
    ...manifest,
    icon: 'media/icon.png',
    extensionKind: ['workspace'],
    capabilities: {
      untrustedWorkspaces: {
        supported: 'limited',
        description: 'In Restricted Mode Baton searches and shows history. It writes nothing and does not run git.',
      },
      virtualWorkspaces: { supported: false, description: 'Baton reads transcripts and keeps history on disk.' },
    },
    activationEvents: ['onStartupFinished', ...activationEvents],
    contributes: {
      commands: commands.map((command) => ({ category: 'Baton', ...command })),
      configuration: { title: 'Baton', properties: settings },
      ...rest,
    },
    devDependencies,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(join(root, 'package.json'), `${JSON.stringify(mergedManifest(), null, 2)}\n`);
}
