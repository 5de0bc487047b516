import * as z from 'zod';
import { OWN_MARK } from '../../core/handoff/gameplan.js';
import { composePrompt } from '../../core/handoff/wake-order.js';
import { saveHandoff } from '../../store/handoffs/save.js';
import { saveAutomaticCheckpoint } from '../../store/records/automatic.js';
import { readUserSettings } from '../../store/user-settings.js';
import { defineOperation, receipt } from '../operation.js';
import { handoffRequest, prepareHandoff } from './prepare.js';

export const reincarnate = defineOperation({
  summary:
    'Hand a chat to a fresh agent. Reads the transcript, writes the gameplan, briefing and pulse, and returns the prompt that starts the new chat.',
  readOnly: false,
  input: handoffRequest.extend({
    inline: z
      .boolean()
      .default(false)
      .describe('Put the briefing and the pulse in the prompt, for an agent that cannot read files.'),
  }),
  commandLine: {
    positionals: ['intent'],
    flags: { struck: 'strike', pinned: 'pin' },
    hidden: ['text'],
    examples: [
      'reincarnate "Make refunds idempotent. Do not touch the orders table."',
      'reincarnate "Finish the migration" --from ~/Downloads/chat.md --budget 2000',
    ],
  },

  async run(request, context) {
    const { project } = context;
    const { intent, session, items, wakeUp } = await prepareHandoff(request, context);
    // The handoff's own files come last: whatever fails, the previous ones stay whole.
    if (readUserSettings().autoCheckpoint) {
      await saveAutomaticCheckpoint(
        project,
        session,
        items.filter(({ id }) => !request.struck.includes(id)),
      );
    }
    const saved = await saveHandoff(project, session, intent, wakeUp);
    const carried = [wakeUp.briefing, wakeUp.pulse].map((text) => text.slice(OWN_MARK.length).trim()).join('\n\n');
    return {
      receipt: receipt(`handoff of session ${session.id} saved to ${saved.handoff}`),
      session: session.id,
      title: session.title,
      source: session.source,
      turns: session.turns.length,
      wakeUp: [saved.gameplan, saved.briefing, saved.pulse],
      handoff: saved.handoff,
      briefing: saved.briefing,
      recorder: saved.recorder,
      archive: saved.archive,
      tokens: wakeUp.tokens,
      budget: request.budget,
      prompt: composePrompt(saved, intent, request.inline ? carried : null),
    };
  },

  render: ({ receipt, source, turns, tokens, budget, prompt }, { faint, strong }) =>
    [
      receipt,
      faint(`Read ${source}: ${turns} turns, handed over in ${tokens} of ${budget} tokens.`),
      '',
      strong('Paste this into a new chat:'),
      '',
      prompt,
    ].join('\n'),
});
