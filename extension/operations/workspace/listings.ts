import type { Listing } from '../operation.js';

export const workspaceListings = {
  projectStatus: { load: async () => (await import('./status.js')).projectStatus },
  sessionTitles: { load: async () => (await import('./status.js')).sessionTitles },
  sessionOverview: { load: async () => (await import('./overview.js')).sessionOverview },
} satisfies Record<string, Listing>;
