import type { Listing } from '../operation.js';

export const whyListings = {} satisfies Record<string, Listing>;
