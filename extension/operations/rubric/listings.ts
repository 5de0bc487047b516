import type { Listing } from '../operation.js';

export const rubricListings = {
  rubric: { command: 'rubric', tool: 'draft_rubric', load: async () => (await import('./rubric.js')).rubric },
  audit: { command: 'audit', load: async () => (await import('./audit.js')).audit },
  storedAudit: { load: async () => (await import('./audit.js')).storedAudit },
  rubricOpen: { load: async () => (await import('./editing.js')).rubricOpen },
  rubricSave: { load: async () => (await import('./editing.js')).rubricSave },
  rubricConfirm: { load: async () => (await import('./editing.js')).rubricConfirm },
} satisfies Record<string, Listing>;
