import type { Listing } from '../operation.js';

export const rubricListings = {} satisfies Record<string, Listing>;
