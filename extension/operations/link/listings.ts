import type { Listing } from '../operation.js';

export const linkListings = {
  share: { command: 'share', load: async () => (await import('./share.js')).share },
  openLink: { command: 'open', load: async () => (await import('./open.js')).openLink },
  contribute: { command: 'contribute', load: async () => (await import('./contribute.js')).contribute },
  linksList: { command: 'links list', load: async () => (await import('./list.js')).linksList },
  linksUrl: { command: 'links url', load: async () => (await import('./list.js')).linksUrl },
  linksCheck: { command: 'links check', load: async () => (await import('./check.js')).linksCheck },
  linksAccept: { command: 'links accept', load: async () => (await import('./accept.js')).linksAccept },
  linksRevoke: { command: 'links revoke', load: async () => (await import('./revoke.js')).linksRevoke },
  linksRemove: { command: 'links remove', load: async () => (await import('./revoke.js')).linksRemove },
  serve: { command: 'serve', load: async () => (await import('./serve.js')).serve },
  stageHandoff: { tool: 'stage_handoff', load: async () => (await import('./share.js')).stageHandoff },
  handoffReceipt: { tool: 'get_handoff_receipt', load: async () => (await import('./receipt.js')).handoffReceipt },
  readHandoff: { tool: 'read_handoff', load: async () => (await import('./open.js')).readHandoff },
  stageContribution: {
    tool: 'stage_contribution',
    load: async () => (await import('./contribute.js')).stageContribution,
  },
  handbackSettings: { tool: 'handback_settings', load: async () => (await import('./settings.js')).handbackSettings },
  linksWaiting: { load: async () => (await import('./list.js')).linksWaiting },
  linksFollow: { load: async () => (await import('./check.js')).linksFollow },
  // These need a person, so they must never get a command or a tool.
  previewShare: { load: async () => (await import('./share.js')).previewShare },
  shareReviewed: { load: async () => (await import('./share.js')).shareReviewed },
  approveStaged: { load: async () => (await import('./approval.js')).approveStaged },
  declineStaged: { load: async () => (await import('./approval.js')).declineStaged },
  setApproval: { load: async () => (await import('./approval.js')).setApproval },
} satisfies Record<string, Listing>;
