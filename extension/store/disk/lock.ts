import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/refusal.js';
import { Claim, RENEWAL_MS } from './claim.js';

/** How long to wait for a lock. Longer than any claim takes to lapse. */
export const PATIENCE_MS = 120_000;

export function busyRefusal(path: string): Refusal {
  return new Refusal('busy', `Another Baton process holds ${path}. Try again shortly.`);
}

/** Runs `work` alone among all processes that lock `folder`. Not reentrant. */
export async function withLock<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  const claim = await acquire(folder);
  const renewal = setInterval(() => claim.renew(), RENEWAL_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    claim.release();
  }
}

async function acquire(folder: string): Promise<Claim> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const claim = new Claim(folder, 'exclusive');
    if (!claim.hasRival('exclusive')) return claim;
    claim.release();
    if (Date.now() > deadline) throw busyRefusal(folder);
    await sleep(5 + Math.random() * 40);
  }
}
