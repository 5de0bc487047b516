// These have neither a command nor a tool: only a person, in the editor, reaches them.
import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import { changeStaging, type Staged, type Staging } from '../../store/links/staging.js';
import { changeUserSettings } from '../../store/user-settings.js';
import { defineOperation, receipt } from '../operation.js';
import { contributeNow, publishWithKeyring } from './publish.js';

const input = z.object({ ticket: z.string().describe('The staged item.') });

function take({ waiting }: Staging, ticket: string): Staged {
  const at = waiting.findIndex((item) => item.ticket === ticket);
  const [item] = at < 0 ? [] : waiting.splice(at, 1);
  if (item) return item;
  throw new Refusal('not_staged', 'This was already approved or declined. Look at the list again.');
}

export const approveStaged = defineOperation({
  summary: 'Send what an agent staged.',
  readOnly: false,
  input,
  run: ({ ticket }, { project }) =>
    changeStaging(project, async (staging) => {
      const item = take(staging, ticket);
      if (item.kind === 'contribution') return contributeNow(item.source, item.contribution, item.author);
      // The keyring, because the agent that staged it asks for the link next.
      const created = await publishWithKeyring(project, item);
      if (staging.last.ticket === ticket) staging.last = { id: created.id };
      return created;
    }),
});

export const declineStaged = defineOperation({
  summary: 'Discard what an agent staged.',
  readOnly: false,
  input,
  async run({ ticket }, { project }) {
    const { kind } = await changeStaging(project, (staging) => take(staging, ticket));
    return { receipt: receipt(`${kind} declined`) };
  },
});

export const setApproval = defineOperation({
  summary: 'Turn the approval gate on or off.',
  readOnly: false,
  input: z.object({ required: z.boolean().describe('Whether a person must approve.') }),
  async run({ required }) {
    await changeUserSettings({ requireApproval: required });
    return { receipt: receipt(`approval turned ${required ? 'on' : 'off'}`) };
  },
});
