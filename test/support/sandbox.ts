// A scratch project and HOME, and the built CLI to run in them.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';

export const REPOSITORY = resolve(import.meta.dirname, '../..');
export const BATON = join(REPOSITORY, 'dist/baton.cjs');

/** Call inside a test; everything is removed when the test ends. */
export function sandbox({ git: withGit = true, name = 'project' } = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'baton-test-')));
  const home = join(base, 'home');
  const root = join(base, name);
  for (const folder of [home, root]) mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, LANG: 'C.UTF-8' };

  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], {
      cwd: root,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  if (withGit) git('init', '-q', '-b', 'main');

  const run = (args, options = {}) =>
    spawnSync(process.execPath, [BATON, ...args], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      ...options,
      env: { ...env, ...options.env },
    });
  const expecting = (status, args) => {
    const done = run([...args, '--json']);
    if (done.status !== status) throw new Error(`baton ${args[0]}: exit ${done.status}\n${done.stdout}${done.stderr}`);
    return JSON.parse(done.stdout);
  };

  return {
    base,
    home,
    root,
    env,
    git,
    run,
    start: (args, options = {}) =>
      spawn(process.execPath, [BATON, ...args], { cwd: root, ...options, env: { ...env, ...options.env } }),
    /** The JSON of a command that must succeed. */
    baton: (...args) => expecting(0, args),
    /** The JSON of a command that must be refused. */
    refused: (...args) => expecting(1, args),
    write(path, content) {
      const file = resolve(root, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return file;
    },
    read: (path) => readFileSync(resolve(root, path), 'utf8'),
    exists: (path) => existsSync(resolve(root, path)),
    /** A real MCP client, connected to `baton mcp`. */
    async mcp() {
      const client = new Client({ name: 'test-agent', version: '1' });
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [BATON, 'mcp'], cwd: root, env }),
      );
      onTestFinished(() => client.close());
      return client;
    },
  };
}
