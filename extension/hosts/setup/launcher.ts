// Hosts start Baton through a script in its data folder, which runs a copy of this build with the program that made
// the copy: Node, or the editor itself. So the path in a host's settings outlives updates, and needs no Node install.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataFolder } from '../../store/data-folder.js';
import { listFolder, readText } from '../../store/disk/read.js';
import { writeAtomic } from '../../store/disk/write.js';
import { VERSION } from '../../version.js';
import { pathRules, type Machine } from '../discovery/scope.js';
import type { Launch } from './piece.js';

const PROGRAM = 'baton.cjs';
/** A running MCP server reads some of its files on demand, so the builds before the newest stay for a while. */
const BUILDS_KEPT = 3;
/** The editor's own parts, and caches. */
const NOT_COPIED = /^(compiled|pages|extension|worker)\b/;

export function launcherPath(machine: Machine): string {
  const name = machine.platform === 'win32' ? 'baton.cmd' : 'baton';
  return pathRules(machine).join(dataFolder(machine.env, machine.platform, machine.home), 'bin', name);
}

function quote(word: string, platform: NodeJS.Platform): string {
  if (platform === 'win32') return /^[\w:\\./-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** `root` ties the server to one project, for hosts that start it in another folder. */
export function launchFor(machine: Machine, root: string | null): Launch {
  const launcher = launcherPath(machine);
  const args = ['mcp', ...(root ? ['--dir', root] : [])];
  const windows = machine.platform === 'win32';
  // Forward slashes read the same in cmd, PowerShell and Git Bash, any of which a host may use for hooks.
  const word = quote(windows ? launcher.replaceAll('\\', '/') : launcher, machine.platform);
  return {
    server: windows ? { command: 'cmd', args: ['/d', '/c', launcher, ...args] } : { command: launcher, args },
    hook: (host, event) => `${word} hook ${host} ${event}`,
  };
}

export function launcherScript(runner: string, program: string, platform: NodeJS.Platform): string {
  if (platform === 'win32') {
    const literal = (path: string): string => path.replaceAll('%', '%%');
    const lines = [
      '@echo off',
      'setlocal',
      'chcp 65001 >nul',
      `set "RUNNER=${literal(runner)}"`,
      'if not exist "%RUNNER%" set "RUNNER=node"',
      'set ELECTRON_RUN_AS_NODE=1',
      `"%RUNNER%" "${literal(program)}" %*`,
    ];
    return `${lines.join('\r\n')}\r\n`;
  }
  return `#!/bin/sh
runner=${quote(runner, platform)}
[ -x "$runner" ] || runner=node
ELECTRON_RUN_AS_NODE=1 exec "$runner" ${quote(program, platform)} "$@"
`;
}

export const thisBuild = (): string => dirname(fileURLToPath(import.meta.url));
export const thisProgram = (): string => join(thisBuild(), PROGRAM);

/** Copies the running build and points the launcher at it. Writes nothing when both are current. */
export function installLauncher(machine: Machine, build = thisBuild()): void {
  const builds = join(dataFolder(machine.env, machine.platform, machine.home), 'builds');
  mkdirSync(builds, { recursive: true, mode: 0o700 });
  // The starter holds the program's hash, so its own hash stands for the whole build.
  const hash = createHash('sha256')
    .update(readFileSync(join(build, PROGRAM)))
    .digest('hex')
    .slice(0, 10);
  const copy = join(builds, `${VERSION}-${hash}`);
  if (!existsSync(join(copy, PROGRAM))) copyBuild(build, copy);
  const script = launcherScript(process.execPath, join(copy, PROGRAM), machine.platform);
  if (readText(launcherPath(machine)) !== script) writeAtomic(launcherPath(machine), script, 0o700);

  const others = listFolder(builds)
    .map((name) => join(builds, name))
    .filter((folder) => folder !== copy);
  others.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const folder of others.slice(BUILDS_KEPT - 1)) rmSync(folder, { recursive: true, force: true });
}

function copyBuild(build: string, copy: string): void {
  const files = readdirSync(build, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(build, join(entry.parentPath, entry.name)))
    .filter((file) => !NOT_COPIED.test(file));
  // The program comes last: its presence means that the copy is whole.
  for (const file of [...files.filter((name) => name !== PROGRAM), PROGRAM]) {
    writeAtomic(join(copy, file), readFileSync(join(build, file)));
  }
}
