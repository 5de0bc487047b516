// All of a handoff but the writing, so that the editor's preview shows what Reincarnate will hand over.
import * as z from 'zod';
import { composeWakeUp, type WakeUp } from '../../core/handoff/wake-up.js';
import type { MinedItem } from '../../core/mining/item.js';
import { redact, redactDeep } from '../../core/text/redact.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { loadSession } from '../../store/history/sessions.js';
import { minedItems } from '../../store/mining/items.js';
import { mineSession } from '../../store/mining/refresh.js';
import { readGitState } from '../../store/project/git.js';
import { statedLines } from '../../store/records/stated.js';
import type { Context } from '../operation.js';
import { resolveSession, sourceFields } from './source.js';

export const handoffRequest = z.object({
  intent: z
    .string()
    .regex(/\S/, 'say what the next agent must do')
    .describe('What the next agent must do. It is passed on word for word.'),
  ...sourceFields,
  text: z.string().optional().describe('The transcript itself, in place of a file.'),
  budget: z.int().positive().default(4000).describe('Most tokens in the wake-up files together.'),
  struck: z.array(z.string()).default([]).describe('The id of an item to leave out of the briefing.'),
  pinned: z.array(z.string()).default([]).describe('The id of an item that the briefing must hold.'),
});

export interface PreparedHandoff {
  intent: string;
  session: StoredSession;
  items: MinedItem[];
  stated: ReturnType<typeof statedLines>;
  wakeUp: WakeUp;
}

export async function prepareHandoff(
  request: z.output<typeof handoffRequest>,
  context: Context,
): Promise<PreparedHandoff> {
  const { project } = context;
  const { id } = await resolveSession(request, context);
  await mineSession(project, id);
  const session = loadSession(project, id);
  const items = minedItems(project, { session: id });
  const git = redactDeep(readGitState(project));
  const stated = statedLines(project, { branch: git?.branch });
  const intent = redact(request.intent);
  const { budget, struck, pinned } = request;
  return {
    intent,
    session,
    items,
    stated,
    wakeUp: composeWakeUp(intent, { session, items, stated, git, budget, struck, pinned }),
  };
}
