#!/usr/bin/env node
// Starts the program from V8's compiled code, which each command leaves beside it on its first run. Hooks run at every
// session's start and before edits, and compiling would take longer than their work. Node 20 keeps no such cache.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** The program's hash, set by the build. V8 itself checks only the source's length. */
declare const PROGRAM_HASH: string;

const program = join(__dirname, 'program.cjs');
const [command = '', , event = ''] = process.argv.slice(2);
const use = (command === 'hook' ? `hook-${event}` : command).replace(/[^a-z-]/g, '').slice(0, 24);
const cache = join(__dirname, 'compiled', `${PROGRAM_HASH}-${process.versions.v8}-${process.arch}-${use}`);

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  try {
    mkdirSync(dirname(cache), { recursive: true });
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData(), { flush: true });
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // An install that is read-only just starts more slowly.
  }
}

/** Libraries load these at once, and the commands that must start fast never call them. */
const SELDOM_CALLED = new Set(['node:child_process', 'node:timers/promises', 'node:v8', 'node:zlib']);

function load(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the program is CommonJS
  const loaded = (): Record<PropertyKey, unknown> => require(name) as Record<PropertyKey, unknown>;
  return SELDOM_CALLED.has(name) ? new Proxy({}, { get: (_, key) => loaded()[key] }) : loaded();
}

const cachedData = readCache();
const script = new Script(readFileSync(program).toString('latin1'), { filename: program, cachedData });
(script.runInThisContext() as (require: typeof load, filename: string) => void)(load, program);

if (!cachedData || script.cachedDataRejected) process.once('exit', (code) => code === 0 && writeCache(script));
