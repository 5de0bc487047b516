import type { Listing } from '../operation.js';

export const transcriptsListings = {
  inspect: { command: 'inspect', load: async () => (await import('./inspect.js')).inspect },
} satisfies Record<string, Listing>;
