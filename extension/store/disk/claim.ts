// A claim is an empty file whose name says who made it. Locks are built from claims: claim first and look for
// rivals second, so that two rivals may both back off but never both go on.
import { closeSync, mkdirSync, openSync, readFileSync, readlinkSync, rmSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { errorCode, isMissing } from './errors.js';
import { listFolder } from './read.js';

/** A holder renews its claim this often, for the sake of rivals that cannot tell whether it runs. */
export const RENEWAL_MS = 5_000;
const OTHER_HOST_LAPSE_MS = 30_000;
/** Without /proc, a running pid may be another program's by now, or the claim's thread may have ended. */
const UNPROVEN_LAPSE_MS = 90_000;

function askProc(ask: () => string): string {
  try {
    return ask();
  } catch {
    return '';
  }
}

/** A running thread's id and start time, which a later thread with the same id does not share. Empty once it ends. */
function threadMark(pid: string, thread: string): string {
  const stat = askProc(() => readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8'));
  const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return stat && state !== 'Z' ? `${thread}-${fields[18]}` : '';
}

// Containers can share a host name without sharing pids.
const pidSpace = askProc(() => readlinkSync('/proc/self/ns/pid'));
const host = (hostname() + pidSpace).replace(/[^\w.-]/g, '');
const ownThread = threadMark(String(process.pid), basename(askProc(() => readlinkSync('/proc/thread-self'))));

export class Claim {
  private readonly name: string;
  private renewedAt = Date.now();

  constructor(
    private readonly folder: string,
    kind: string,
  ) {
    this.name = [kind, host, process.pid, ownThread, Math.random().toString(36).slice(2)].join('~');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    closeSync(openSync(join(folder, this.name), 'wx'));
  }

  /** Whether another live claim of this kind stands in the folder. Dead ones are removed. */
  hasRival(kind: string): boolean {
    return listFolder(this.folder).some(
      (name) => name !== this.name && name.startsWith(`${kind}~`) && isLive(this.folder, name),
    );
  }

  /** Cheap to call often. False when the claim has lapsed and a rival has removed it. */
  renew(): boolean {
    const now = new Date();
    if (Math.abs(now.getTime() - this.renewedAt) < RENEWAL_MS / 2) return true;
    try {
      utimesSync(join(this.folder, this.name), now, now);
    } catch (error) {
      return !isMissing(error);
    }
    this.renewedAt = now.getTime();
    return true;
  }

  release(): void {
    rmSync(join(this.folder, this.name), { force: true });
  }
}

function isLive(folder: string, name: string): boolean {
  const [, claimHost, pid = '', thread = ''] = name.split('~');
  const path = join(folder, name);
  const renewedWithin = (ms: number): boolean =>
    Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < ms;
  let live: boolean;
  if (claimHost !== host) live = renewedWithin(OTHER_HOST_LAPSE_MS);
  else if (thread && ownThread) live = threadMark(pid, String(parseInt(thread))) === thread;
  else live = isRunning(Number(pid)) && renewedWithin(UNPROVEN_LAPSE_MS);
  if (!live) rmSync(path, { force: true });
  return live;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
