// What the rubric editor does.
import * as z from 'zod';
import { hostLimit } from '../../core/rubric/hosts.js';
import { rubricSchema } from '../../core/rubric/rubric.js';
import { loadSession, requireSession } from '../../store/history/sessions.js';
import { missingPointers } from '../../store/rubric/pointers.js';
import { readDraft, saveDraft } from '../../store/rubric/saved.js';
import { resolveSession, sourceFields } from '../handoff/source.js';
import { defineOperation, receipt } from '../operation.js';
import { steeringField } from './rubric.js';
import { confirm, draftFor, ownMined } from './steps.js';

const edited = z.object({
  session: z.string().min(1).describe("The session's id."),
  rubric: rubricSchema.describe('The rubric as it stands in the editor.'),
});

export const rubricOpen = defineOperation({
  summary: "A session's saved draft, or else a new one.",
  readOnly: false,
  input: z.object({
    ...sourceFields,
    text: z.string().optional().describe('The transcript itself.'),
    steering: steeringField,
    fresh: z.boolean().default(false).describe('Draft anew, even when a draft is saved.'),
  }),
  async run({ steering, fresh, ...source }, context) {
    const { project } = context;
    const { id, title, format } = await resolveSession(source, context);
    const session = loadSession(project, id);
    const saved = fresh ? null : readDraft(project, id);
    // A draft from before a compaction speaks of what is no longer there.
    const restored = saved?.compactions === session.compactions.length ? saved : null;
    const { rubric, notes } = restored
      ? { rubric: restored, notes: [] }
      : draftFor(project, session, await ownMined(project, id), steering);
    return {
      receipt: receipt(`rubric drafted for session ${id}`),
      session: id,
      title,
      turns: session.turns.length,
      rubric,
      notes,
      missingPointers: missingPointers(project, rubric),
      hostLimit: hostLimit(format),
    };
  },
});

export const rubricSave = defineOperation({
  summary: 'Keep a draft, and check its pointers.',
  readOnly: false,
  input: edited,
  run({ session, rubric }, { project }) {
    saveDraft(project, requireSession(project, session).id, rubric);
    return { receipt: receipt('draft saved'), missingPointers: missingPointers(project, rubric) };
  },
});

export const rubricConfirm = defineOperation({
  summary: 'Write the lore file of an edited rubric, and return its block.',
  readOnly: false,
  input: edited,
  async run({ session, rubric }, { project }) {
    const { id } = requireSession(project, session);
    const confirmed = await confirm(project, id, rubric);
    return { receipt: receipt(`rubric for session ${id} saved to ${confirmed.lore}`), ...confirmed };
  },
});
