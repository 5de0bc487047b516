// What `npm start`, `npm test` and `npm run bench` share. It uses only Node's own modules, since it runs before the install.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
const windows = process.platform === 'win32';

/** Runs a program in the checkout, and ends this process if it fails. */
export function run(program, args, options = {}) {
  // On Windows npm and the editors are batch files, which need a shell.
  const shell = windows && program !== process.execPath;
  const words = shell ? [program, ...args].map((word) => (/\s/.test(word) ? `"${word}"` : word)) : [program, ...args];
  const done = spawnSync(words[0], words.slice(1), {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    encoding: 'utf8',
    ...options,
  });
  if (done.status === 0) return done.stdout;
  console.error(
    `\n${[program, ...args].join(' ')} failed${done.error ? `: ${done.error.message}` : ''}\n${done.stdout ?? ''}`,
  );
  process.exit(done.status ?? 1);
}

export const node = (script, ...args) => run(process.execPath, [script, ...args]);

export function heading(text) {
  console.log(`\n== ${text}`);
}

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.find((name) => folders.some((folder) => existsSync(join(folder, windows ? `${name}.cmd` : name))));
}

const readJson = (path) => (existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : null);

/** Installs the dependencies unless each one is present at its locked version. */
export function ensureInstalled() {
  const { packages } = readJson('package-lock.json');
  const current = Object.keys(readJson('package.json').devDependencies).every(
    (name) => readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version,
  );
  if (current) return;
  heading('Installing dependencies');
  // No dependency needs its install script, and this package's own would start a second build.
  run('npm', [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--dry-run=false',
  ]);
}
