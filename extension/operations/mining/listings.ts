import type { Listing } from '../operation.js';

export const miningListings = {
  minedList: { command: 'mined list', load: async () => (await import('./list.js')).minedList },
  minedConfirm: { command: 'mined confirm', load: async () => (await import('./judge.js')).minedConfirm },
  minedEdit: { command: 'mined edit', load: async () => (await import('./judge.js')).minedEdit },
  minedDismiss: { command: 'mined dismiss', load: async () => (await import('./judge.js')).minedDismiss },
  minedRetire: { command: 'mined retire', load: async () => (await import('./judge.js')).minedRetire },
  minedPin: { command: 'mined pin', load: async () => (await import('./judge.js')).minedPin },
  minedRestore: { command: 'mined restore', load: async () => (await import('./judge.js')).minedRestore },
} satisfies Record<string, Listing>;
