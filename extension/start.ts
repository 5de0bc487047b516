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

const cachedData = readCache();
const script = new Script(readFileSync(program).toString('latin1'), { filename: program, cachedData });
if (!cachedData || script.cachedDataRejected) process.once('exit', (code) => code === 0 && writeCache(script));
(script.runInThisContext() as (load: NodeJS.Require, filename: string) => void)(require, program);
