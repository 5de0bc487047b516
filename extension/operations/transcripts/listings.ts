import type { Listing } from '../operation.js';

export const transcriptsListings = {} satisfies Record<string, Listing>;
