// The CLI as a user installs it: from a packed tarball and from git, outside the checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { REPOSITORY, sandbox } from '../support/sandbox.js';

const INSTALL_MS = 900_000;

/** npm keeps the user's registry settings and cache; Baton itself gets the scratch HOME. */
function npm(cwd, ...args) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), HOME: userInfo().homedir };
  return execFileSync('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

function expectMainJob(box, prefix) {
  const baton = (...args) =>
    JSON.parse(execFileSync(join(prefix, 'bin/baton'), [...args, '--json'], { cwd: box.home, env: box.env }));
  const { folder } = baton('sample');
  expect(baton('reincarnate', 'Make refunds idempotent too.', '--dir', folder).wakeUp).toHaveLength(3);
  expect(baton('search', 'advisory lock', '--dir', folder).hits[0].snippet).toContain('advisory lock');
}

it('runs the main job when installed from a local git URL, and from npm pack', { timeout: INSTALL_MS }, () => {
  const box = sandbox();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: REPOSITORY,
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((name) => name && existsSync(join(REPOSITORY, name)))) {
    cpSync(join(REPOSITORY, file), join(box.root, file));
  }
  box.git('add', '-A');
  box.git('commit', '-qm', 'Baton');

  const fromGit = join(box.base, 'from-git');
  npm(box.base, 'install', '-g', '--install-links', '--prefix', fromGit, `git+${pathToFileURL(box.root).href}`);
  expectMainJob(box, fromGit);

  npm(box.root, 'pack', '--pack-destination', box.base);
  const tarball = readdirSync(box.base).find((name) => name.endsWith('.tgz'));
  const fromPack = join(box.base, 'from-pack');
  npm(box.base, 'install', '-g', '--prefix', fromPack, join(box.base, tarball));
  expectMainJob({ ...box, env: { ...box.env, BATON_HOME: join(box.home, 'second') } }, fromPack);
  expect(readdirSync(join(fromPack, 'lib/node_modules/baton'))).not.toContain('extension');
});
