import type { Listing } from '../operation.js';

export const searchListings = {} satisfies Record<string, Listing>;
