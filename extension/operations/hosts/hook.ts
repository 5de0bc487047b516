import { existsSync } from 'node:fs';
import * as z from 'zod';
import { HOOK_EVENTS, type HookEvent, type Host } from '../../hosts/host.js';
import { parsePayload, type HookPayload } from '../../hosts/hooks/payload.js';
import { hosts } from '../../hosts/hosts.js';
import { findProjectRoot, isAdopted, openProject, type Project } from '../../store/project/project.js';
import { defineOperation, type Context } from '../operation.js';
import { asRefusal } from '../perform.js';
import { hostName } from './host-name.js';

export interface HookCall {
  project: Project;
  host: Host;
  payload: HookPayload;
}

/** What each event does, and the text that it has for the agent. */
const REACTIONS: Record<HookEvent, (call: HookCall) => Promise<string | null>> = {
  'session-start': async (call) => (await import('./hook-briefing.js')).briefAtStart(call),
  prompt: async (call) => (await import('./hook-briefing.js')).briefIfDue(call),
  edit: async (call) => (await import('./hook-warning.js')).warnOfDeadEnds(call),
  'pre-compact': async (call) => (await import('./hook-archive.js')).archiveInTime(call),
  'session-end': async (call) => (await import('./hook-archive.js')).archiveInTime(call),
};

const BRIEF_EVENTS: HookEvent[] = ['session-start', 'prompt', 'edit'];

function projectOf({ folder }: HookPayload, context: Context): Project {
  return folder && existsSync(folder) ? openProject(findProjectRoot(folder)) : context.project;
}

export const hook = defineOperation({
  summary: "Answer an agent host's hook, whose JSON comes on standard input. `connect` sets the hosts up to call it.",
  readOnly: false,
  input: z.object({
    host: hostName,
    event: z.enum(HOOK_EVENTS).describe('What has happened.'),
    payload: z.string().default('').describe("The host's JSON."),
    archive: z.string().optional().describe('Archive this transcript, however long that takes.'),
  }),
  workload: ({ event }) => (BRIEF_EVENTS.includes(event) ? 'brief' : undefined),
  commandLine: {
    positionals: ['host', 'event'],
    stdin: 'payload',
    stdinPatience: 1000,
    examples: ['hook claude-code session-start'],
  },

  /** The result is what the host reads, so it has no receipt; and no failure of Baton's may reach the host. */
  async run({ host: id, event, payload: json, archive }, context): Promise<object> {
    let host = hosts[id];
    try {
      const payload = parsePayload(json);
      host = hosts[payload.sender ?? id];
      const project = projectOf(payload, context);
      if (!isAdopted(project)) return host.silence?.(event) ?? {};
      if (archive) await (await import('./hook-archive.js')).archiveTranscript(project, archive);
      else if (host.id === id || !(await hasOwnHooks(project, host))) {
        const text = await REACTIONS[event]({ project, host, payload });
        if (text) return host.inject(event, text);
      }
    } catch (error) {
      console.error(`baton: ${asRefusal(error).message}`);
    }
    return host.silence?.(event) ?? {};
  },
  render: (answer) => JSON.stringify(answer),
});

/** Cursor also runs Claude Code's hooks; once it is connected itself, those would say everything twice. */
async function hasOwnHooks(project: Project, host: Host): Promise<boolean> {
  return (await import('../../hosts/connections.js')).listConnections(project).some((each) => each.host === host.id);
}
