import type { Listing } from '../operation.js';

export const hostsListings = {} satisfies Record<string, Listing>;
