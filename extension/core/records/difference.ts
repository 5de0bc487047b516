import { ENTRY_KINDS, type EntryList } from './lines.js';
import type { Checkpoint } from './record.js';

export interface FieldChange {
  field: string;
  removed: string[];
  added: string[];
}

const SINGLE = ['task', 'intent', 'state', 'next', 'to', 'agent', 'branch', 'commit'] as const;
const FIELDS = [...SINGLE, ...(Object.keys(ENTRY_KINDS) as EntryList[]), 'files', 'uncommitted'] as const;

/** With no earlier checkpoint, everything is new. */
export function differenceBetween(earlier: Checkpoint | undefined, later: Checkpoint): FieldChange[] {
  return FIELDS.flatMap((field) => {
    const [before = [], after = []] = [earlier, later].map((one) => [one?.[field] ?? []].flat().filter(Boolean));
    const removed = before.filter((value) => !after.includes(value));
    const added = after.filter((value) => !before.includes(value));
    return removed.length || added.length ? [{ field, removed, added }] : [];
  });
}
