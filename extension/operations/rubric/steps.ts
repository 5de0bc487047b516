// Drafting and confirming, as every surface does them.
import type { MinedItem } from '../../core/mining/item.js';
import { composeBlock } from '../../core/rubric/block.js';
import { draftRubric } from '../../core/rubric/draft.js';
import type { Rubric } from '../../core/rubric/rubric.js';
import { parseSteering } from '../../core/rubric/steering.js';
import { redact, redactDeep } from '../../core/text/redact.js';
import type { StoredSession } from '../../core/transcript/session.js';
import { minedItems } from '../../store/mining/items.js';
import { mineSession } from '../../store/mining/refresh.js';
import type { Project } from '../../store/project/project.js';
import { readDefaults } from '../../store/rubric/defaults.js';
import { writeLore } from '../../store/rubric/lore.js';
import { existingIn } from '../../store/rubric/pointers.js';
import { saveConfirmed } from '../../store/rubric/saved.js';

export async function ownMined(project: Project, session: string): Promise<MinedItem[]> {
  await mineSession(project, session);
  return minedItems(project, { session }).filter((item) => item.session === session);
}

export interface Draft {
  rubric: Rubric;
  /** What the user should know of how it was made. */
  notes: string[];
}

export function draftFor(project: Project, session: StoredSession, mined: MinedItem[], steeringText = ''): Draft {
  const defaults = readDefaults(project);
  const steering = parseSteering(redact(steeringText));
  const rubric = draftRubric(session, { mined, defaults, steering, existing: existingIn(project, session) });
  const moved = steering.actions.map(
    (action) =>
      `“${action}” asks for work, which a host may carry out after compacting. It is the lore file’s next action instead.`,
  );
  return { rubric, notes: [...defaults.problems, ...moved] };
}

/** Writes the lore file, and keeps the rubric for the audit. */
export async function confirm(
  project: Project,
  session: string,
  given: Rubric,
): Promise<{ lore: string; block: string }> {
  const rubric = redactDeep(given);
  saveConfirmed(project, session, rubric);
  const lore = await writeLore(project, readDefaults(project).loreFolder, session, rubric);
  return { lore, block: composeBlock(rubric, lore).text };
}
