import type { Listing } from '../operation.js';

export const historyListings = {
  importTranscripts: { command: 'import', load: async () => (await import('./import.js')).importTranscripts },
  conversations: { command: 'conversations', load: async () => (await import('./conversations.js')).conversations },
  sessions: { command: 'sessions', load: async () => (await import('./sessions.js')).sessions },
  show: { command: 'show', tool: 'read_history', load: async () => (await import('./show.js')).show },
  transcriptPage: { load: async () => (await import('./sessions.js')).transcriptPage },
  follow: { load: async () => (await import('./follow.js')).follow },
  reindex: { command: 'reindex', load: async () => (await import('./reindex.js')).reindex },
  doctor: { command: 'doctor', load: async () => (await import('./doctor.js')).doctor },
  forgetSession: { command: 'forget-session', load: async () => (await import('./forget.js')).forgetSession },
} satisfies Record<string, Listing>;
