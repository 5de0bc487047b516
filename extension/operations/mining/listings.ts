import type { Listing } from '../operation.js';

export const miningListings = {} satisfies Record<string, Listing>;
