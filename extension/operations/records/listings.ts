import type { Listing } from '../operation.js';

export const recordsListings = {
  resume: { command: 'resume', tool: 'resume', load: async () => (await import('./resume.js')).resume },
  context: { command: 'context', tool: 'context', load: async () => (await import('./context.js')).context },
  tried: { command: 'tried', load: async () => (await import('./tried.js')).tried },
  beforeYouTry: { tool: 'before_you_try', load: async () => (await import('./tried.js')).beforeYouTry },
  ruleOut: { tool: 'rule_out', load: async () => (await import('./tried.js')).ruleOut },
  note: { command: 'note', tool: 'note_progress', load: async () => (await import('./note.js')).note },
  checkpoint: {
    command: 'checkpoint',
    tool: 'checkpoint',
    load: async () => (await import('./checkpoint.js')).checkpoint,
  },
  handoff: { tool: 'handoff', load: async () => (await import('./checkpoint.js')).handoff },
  remember: { command: 'memory add', tool: 'remember', load: async () => (await import('./remember.js')).remember },
  listMemories: {
    command: 'memory list',
    tool: 'list_memories',
    load: async () => (await import('./memories.js')).listMemories,
  },
  recall: { command: 'memory recall', tool: 'recall', load: async () => (await import('./memories.js')).recall },
  pinRecord: { command: 'memory pin', tool: 'pin_memory', load: async () => (await import('./change.js')).pinRecord },
  forgetMemory: {
    command: 'memory forget',
    tool: 'forget',
    load: async () => (await import('./change.js')).forgetMemory,
  },
  recordsList: { command: 'records list', load: async () => (await import('./browse.js')).browseRecords },
  recordsShow: { command: 'records show', load: async () => (await import('./browse.js')).showRecord },
  recordsAdd: { command: 'records add', load: async () => (await import('./change.js')).addRecord },
  recordsEdit: {
    command: 'records edit',
    tool: 'edit_record',
    load: async () => (await import('./change.js')).editRecord,
  },
  recordsRetire: { command: 'records retire', load: async () => (await import('./change.js')).retireRecord },
  recordsRestore: { command: 'records restore', load: async () => (await import('./change.js')).restoreRecord },
  recordsDiff: { command: 'records diff', load: async () => (await import('./browse.js')).compareCheckpoints },
  recordsRuledOut: { command: 'records ruled-out', load: async () => (await import('./browse.js')).ruledOut },
  recordRows: { load: async () => (await import('./rows.js')).recordRows },
  recordFile: { load: async () => (await import('./rows.js')).recordFile },
  recordFolders: { load: async () => (await import('./rows.js')).recordFolders },
} satisfies Record<string, Listing>;
