import { resolve } from 'node:path';
import * as z from 'zod';
import { serverFrom } from '../../core/link/address.js';
import { newCredentials } from '../../core/link/cipher.js';
import { renderState } from '../../core/link/entries.js';
import { outgoing } from '../../core/link/input.js';
import { stateSchema, type LinkState } from '../../core/link/state.js';
import { chosenRetention, retentionInput, TOOLS } from '../../core/link/tools.js';
import { Refusal } from '../../core/refusal.js';
import type { Destination } from '../../store/links/staging.js';
import { changeUserSettings, readUserSettings } from '../../store/user-settings.js';
import { defineOperation, type Context, type Style } from '../operation.js';
import { submitHandoff, type Waiting } from './gate.js';
import { packProject } from './pack.js';
import { publish, type Created } from './publish.js';
import { configuredServer } from './source.js';

const destinationInput = {
  server: z.string().optional().describe('The link server. Default: the `server` setting.'),
  expires: retentionInput,
  file: z.string().min(1).optional().describe('Write a file instead, and send nothing. The file is not encrypted.'),
};
const session = z.string().optional().describe('The session to pack. Default: the newest.');

function destinationFor(given: { server?: string; expires?: unknown; file?: string }, { cwd }: Context): Destination {
  const retentionDays = chosenRetention(given.expires, readUserSettings().linkExpiryDays);
  if (!given.file) return { server: given.server ? serverFrom(given.server) : configuredServer(), retentionDays };
  if (!given.server && given.expires === undefined) return { file: resolve(cwd, given.file) };
  throw new Refusal('invalid_input', 'A file has no server and does not expire. Give --file alone.');
}

function renderShared(shared: Created | Waiting, { faint }: Style): string {
  if (shared.status !== 'created') return shared.receipt;
  const expiry = shared.expiresAt ? `expires on ${shared.expiresAt.slice(0, 10)} unless it changes` : 'never expires';
  const warning = shared.url
    ? `Whoever holds this link can read it and add to it. It ${expiry}.`
    : 'The file is not encrypted. When it comes back, run `baton links check FILE`.';
  return [shared.receipt, shared.url ?? shared.file, faint(warning)].join('\n');
}

export const share = defineOperation({
  summary: 'Share the current checkpoint and briefing as a private, encrypted link. The transcript is never included.',
  readOnly: false,
  input: z.object({
    ...destinationInput,
    note: stateSchema.shape.handoffNote,
    session,
    preview: z.boolean().default(false).describe('Print what would leave, and send nothing.'),
  }),
  commandLine: {
    examples: ['share --preview', 'share --server http://127.0.0.1:8787 --expires 30', 'share --file handoff.json'],
  },
  async run(input, context): Promise<Created | Waiting | { status: 'preview'; state: LinkState }> {
    const destination = input.preview ? null : destinationFor(input, context);
    const state = await packProject(context.project, input.session, { handoffNote: input.note });
    return destination ? submitHandoff(context, state, destination) : { status: 'preview', state };
  },
  render: (output, style) => (output.status === 'preview' ? renderState(output.state) : renderShared(output, style)),
});

export const stageHandoff = defineOperation({
  summary: `${TOOLS.stage_handoff.description} It packs this project's checkpoint and briefing; a text that you pass replaces Baton's, and a list adds to it.`,
  readOnly: false,
  input: TOOLS.stage_handoff.input.partial({ objective: true, summary: true }).extend({ session }),
  async run({ retentionDays, session, ...given }, context) {
    const destination = destinationFor({ expires: retentionDays }, context);
    return submitHandoff(context, await packProject(context.project, session, given), destination);
  },
  render: renderShared,
});

export const previewShare = defineOperation({
  summary: 'Show exactly what a link would carry.',
  readOnly: true,
  input: z.object({ session }),
  async run({ session }, { project }) {
    const { server, linkExpiryDays } = readUserSettings();
    return { state: await packProject(project, session, {}), server, retentionDays: linkExpiryDays };
  },
});

/** The person has just read the state, which is all that the gate asks. The editor keeps the credentials. */
export const shareReviewed = defineOperation({
  summary: 'Share a state that a person has previewed.',
  readOnly: false,
  input: z.object({
    ...destinationInput,
    state: stateSchema.describe('As previewed.'),
    remember: z.boolean().default(false).describe('Make the server the configured one.'),
  }),
  async run(input, context) {
    const credentials = newCredentials();
    const state = outgoing(stateSchema, input.state);
    const handoff = { state, destination: destinationFor(input, context), author: 'Baton editor' };
    const created = await publish(context.project, handoff, credentials);
    if (input.remember && input.server) await changeUserSettings({ server: serverFrom(input.server) });
    return { ...created, credentials };
  },
});
