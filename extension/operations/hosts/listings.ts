import type { Listing } from '../operation.js';

export const hostsListings = {
  connect: { command: 'connect', load: async () => (await import('./connect.js')).connect },
  hook: { command: 'hook', load: async () => (await import('./hook.js')).hook },
  connections: { load: async () => (await import('./connections.js')).connections },
  refreshLauncher: { load: async () => (await import('./connections.js')).refreshLauncher },
  configGet: { command: 'config get', load: async () => (await import('./config.js')).configGet },
  configSet: { command: 'config set', load: async () => (await import('./config.js')).configSet },
  configAuto: { command: 'config auto', load: async () => (await import('./config.js')).configAuto },
  configPrompt: { command: 'config prompt', load: async () => (await import('./config.js')).configPrompt },
} satisfies Record<string, Listing>;
