import type { Listing } from '../operation.js';

export const historyListings = {} satisfies Record<string, Listing>;
