import type { Listing } from '../operation.js';

export const recordsListings = {} satisfies Record<string, Listing>;
