// Each way in which a link's history can be wrong has its own reason and message.
import { Refusal } from '../refusal.js';

const ASK = 'Ask the sender to share it again.';

export const wrongKey = (): Refusal =>
  new Refusal('wrong_key', 'The key does not fit this link. Copy the whole link again, with everything after #k=.');

export const damagedVersion = (version: number): Refusal =>
  new Refusal('damaged_version', `Version ${version} was damaged or altered after it was written. ${ASK}`, { version });

export const swappedVersion = (version: number): Refusal =>
  new Refusal('swapped_version', `The versions are out of order: another stands in place of ${version}. ${ASK}`, {
    version,
  });

export const missingVersion = (version: number): Refusal =>
  new Refusal('missing_version', `Version ${version} has been dropped from the history. ${ASK}`, { version });

export const brokenSeal = (version: number): Refusal =>
  new Refusal('seal_mismatch', `Version ${version} does not match its seal, so it cannot be trusted. ${ASK}`, {
    version,
  });

export const rolledBack = (seen: number, offered: number): Refusal =>
  new Refusal(
    'rolled_back',
    `You have seen version ${seen} of this handoff, but its history now ends at ${offered}: it was rolled back. ${ASK}`,
    { seenVersion: seen, currentVersion: offered },
  );

export const rewritten = (seen: number): Refusal =>
  new Refusal('history_rewritten', `Version ${seen} is not the one that you saw before: it was replaced. ${ASK}`, {
    seenVersion: seen,
  });
