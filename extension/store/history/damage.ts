import { Refusal } from '../../core/refusal.js';

export function isDamage(error: unknown): error is Refusal {
  return error instanceof Refusal && error.reason === 'damaged_file';
}

/** For data that can be done without or made again. A newer format is still refused. */
export function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return null;
    throw error;
  }
}

export function damagedHistory(path: string): Refusal {
  return new Refusal('damaged_file', `${path} is damaged or missing. Run \`baton reindex\` to restore the session.`);
}
