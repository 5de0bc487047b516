import type { Listing } from '../operation.js';

export const searchListings = {
  search: { command: 'search', tool: 'search_history', load: async () => (await import('./search.js')).search },
  searchAsYouType: { load: async () => (await import('./search.js')).searchAsYouType },
} satisfies Record<string, Listing>;
