import type { Listing } from '../operation.js';

export const transcriptsListings = {
  inspect: { command: 'inspect', load: async () => (await import('./inspect.js')).inspect },
  meter: { command: 'meter', load: async () => (await import('./meter.js')).meter },
} satisfies Record<string, Listing>;
