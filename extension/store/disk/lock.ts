import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/refusal.js';
import { errorCode } from './errors.js';
import { listFolder } from './read.js';

const PATIENCE_MS = 120_000;
/** Another host's process cannot be asked, so its claim lapses with age. */
const FOREIGN_CLAIM_MS = 30_000;
const host = hostname().replace(/[^\w.-]/g, '');

/** Runs `work` alone among all processes that lock `folder`. Not reentrant. */
export async function withLock<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const claim = `${host}~${process.pid}~${Math.random().toString(36).slice(2)}`;
  const release = (): void => rmSync(join(folder, claim), { force: true });
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    // Claim first and look second: two rivals may both back off, but never both go on.
    writeFileSync(join(folder, claim), '');
    if (!listFolder(folder).some((rival) => rival !== claim && isLive(folder, rival))) break;
    release();
    if (Date.now() > deadline) throw new Refusal('busy', `Another Baton process holds ${folder}. Try again shortly.`);
    await sleep(5 + Math.random() * 40);
  }
  try {
    return await work();
  } finally {
    release();
  }
}

function isLive(folder: string, claim: string): boolean {
  const [claimHost, pid] = claim.split('~');
  const age = Date.now() - (statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const live = claimHost === host ? isRunning(Number(pid)) : age < FOREIGN_CLAIM_MS;
  if (!live) rmSync(join(folder, claim), { force: true });
  return live;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
