import type { Row } from './rows.js';

/** A superseded record comes back by itself when the newer one is retired. */
export const isRestorable = ({ gone }: Row): boolean => gone !== undefined && gone !== 'superseded';

/** The operation that brings a row back. `minedRestore` would also take back a person's wording and confirmation. */
export function restoring({ mined, verdict }: Row): 'recordsRestore' | 'minedConfirm' | 'minedRestore' {
  if (!mined) return 'recordsRestore';
  return verdict ? 'minedConfirm' : 'minedRestore';
}
