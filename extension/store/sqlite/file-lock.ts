// SQLite's lock levels, built from claims in a folder beside the database: Node has no file locks of its own.
import { Claim } from '../disk/claim.js';

/** SQLite's numbers. It never asks for the level between the last two. */
export const LEVEL = { shared: 1, reserved: 2, exclusive: 4 } as const;
type Level = keyof typeof LEVEL;

const YIELDS_TO: Record<Level, Level> = { shared: 'exclusive', reserved: 'reserved', exclusive: 'exclusive' };
const LEVELS = Object.keys(LEVEL) as Level[];

export const lockFolder = (database: string): string => `${database}.locks`;

export class FileLock {
  private readonly held = new Map<Level, Claim>();

  constructor(private readonly database: string) {}

  /** False when a rival is in the way; the caller waits and asks again. */
  raise(to: number): boolean {
    const level = LEVELS.find((name) => LEVEL[name] >= to) ?? 'exclusive';
    if (!this.held.has(level)) {
      const claim = new Claim(lockFolder(this.database), level);
      if (claim.hasRival(YIELDS_TO[level])) {
        claim.release();
        return false;
      }
      this.held.set(level, claim);
    }
    // The exclusive claim stays while readers finish, which keeps new ones out.
    return level !== 'exclusive' || !this.held.get('shared')?.hasRival('shared');
  }

  lower(to: number): void {
    for (const [level, claim] of [...this.held].reverse()) {
      if (LEVEL[level] <= to) continue;
      this.held.delete(level);
      claim.release();
    }
  }

  /** Without a live writer, SQLite takes a journal for a crash's and rolls it back. */
  hasWriter(): boolean {
    return this.held.has('reserved') || Boolean(this.held.get('shared')?.hasRival('reserved'));
  }

  /** False when the lock has lapsed, so that the file may be another's by now. */
  renew(): boolean {
    for (const claim of this.held.values()) if (!claim.renew()) return false;
    return true;
  }
}
