import type { HistoryEntry } from '../../core/link/chain.js';

export function renderHistory(history: HistoryEntry[]): string {
  return history
    .map(({ version, createdAt, author, note }) =>
      [`v${version}`, createdAt.slice(0, 16).replace('T', ' '), author, note].filter(Boolean).join(' · '),
    )
    .join('\n');
}
