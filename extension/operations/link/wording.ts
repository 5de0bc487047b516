import type { HistoryEntry } from '../../core/link/chain.js';
import { hanging } from '../../core/link/entries.js';

export function renderHistory(history: HistoryEntry[]): string {
  return history
    .map(({ version, createdAt, author, note }) =>
      [`v${version}`, createdAt.slice(0, 16).replace('T', ' '), author, note].filter(Boolean).join(' · '),
    )
    .map(hanging)
    .join('\n');
}
