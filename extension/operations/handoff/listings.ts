import type { Listing } from '../operation.js';

export const handoffListings = {
  reincarnate: {
    command: 'reincarnate',
    tool: 'reincarnate',
    load: async () => (await import('./reincarnate.js')).reincarnate,
  },
  previewHandoff: { load: async () => (await import('./preview.js')).previewHandoff },
  transcriptCandidates: { load: async () => (await import('./find-transcripts.js')).transcriptCandidates },
  classifyExport: { load: async () => (await import('./find-transcripts.js')).classifyExport },
  createSample: { command: 'sample', load: async () => (await import('./sample.js')).createSample },
} satisfies Record<string, Listing>;
