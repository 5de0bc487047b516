import type { Listing } from '../operation.js';

export const handoffListings = {} satisfies Record<string, Listing>;
