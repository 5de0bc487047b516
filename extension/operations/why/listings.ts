import type { Listing } from '../operation.js';

export const whyListings = {
  why: { command: 'why', tool: 'why', load: async () => (await import('./why.js')).why },
  whyLines: { load: async () => (await import('./lines.js')).whyLines },
  whyTimeline: { load: async () => (await import('./timeline.js')).whyTimeline },
  whyBadges: { load: async () => (await import('./badges.js')).whyBadges },
} satisfies Record<string, Listing>;
