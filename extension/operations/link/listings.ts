import type { Listing } from '../operation.js';

export const linkListings = {} satisfies Record<string, Listing>;
