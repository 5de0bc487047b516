import * as z from 'zod';
import { oneLine } from '../../core/records/digest.js';
import { foldedText, MOST_FOLDED } from '../../core/records/folding.js';
import { ofKind, sameTextKey, type StatedRecord } from '../../core/records/record.js';
import { isOnBranch, liveRecords, looseNotes } from '../../core/records/standing.js';
import { redact } from '../../core/text/redact.js';
import { readGitState } from '../../store/project/git.js';
import { gitFields } from '../../store/records/git-fields.js';
import { changeRecords } from '../../store/records/write.js';
import { defineOperation, type Context } from '../operation.js';
import {
  authorOf,
  callerFields,
  filesField,
  optionalList,
  optionalText,
  renderReceipt,
  saved,
  words,
  type Written,
} from './fields.js';

/** For this long, another agent's note is taken to be part of work that is still going on. */
const STILL_WORKING_MS = 60 * 60_000;

export const checkpointFields = {
  intent: optionalText('Why the task matters. Later checkpoints of the task inherit it.'),
  state: optionalText('Where the work stands.'),
  verified: optionalList('Only what you ran and saw, with the command in backticks.'),
  failed: optionalList('What you ruled out, as "approach: what happened".'),
  decisions: optionalList('A decision, as "X, because Y".'),
  blockers: optionalList('What stands in the way.'),
  commands: optionalList('A command that the next agent will need.'),
  questions: optionalList('An open question.'),
  files: filesField,
  next: optionalText('One concrete step.'),
};
export const CHECKPOINT_FLAGS = {
  decisions: 'decision',
  blockers: 'blocker',
  commands: 'command',
  questions: 'question',
  files: 'file',
};

const input = z.object({
  task: words('What you are working on. Keep the wording from one checkpoint of a task to the next.'),
  ...checkpointFields,
  to: optionalText('The agent that should take over.'),
  session: optionalText("Your session's id, if you know it."),
  ...callerFields,
});

async function writeCheckpoint({ project: _, ...given }: z.output<typeof input>, context: Context): Promise<Written> {
  const git = gitFields(readGitState(context.project));
  const [agent, branch] = [authorOf(given, context), git.branch ?? null];
  const isOthers = (note: StatedRecord): boolean =>
    Boolean(agent && note.agent && note.agent !== agent) && Date.now() - Date.parse(note.created) < STILL_WORKING_MS;
  return changeRecords(context.project, async (writer) => {
    const earlier = ofKind(liveRecords(writer.records), 'checkpoint').filter(
      ({ task, intent }) => intent && sameTextKey(task) === sameTextKey(redact(given.task)),
    );
    const notes = looseNotes(writer.records, branch)
      .filter((note) => !note.pinned && !isOthers(note))
      .reverse()
      .slice(0, MOST_FOLDED);
    const record = await writer.add({
      kind: 'checkpoint',
      ...given,
      ...git,
      agent,
      intent: given.intent || (earlier.find((one) => isOnBranch(one, branch)) ?? earlier[0])?.intent,
      notes: notes.map(foldedText),
      folded: notes.length ? notes.map(({ id }) => id) : undefined,
    });
    const folded = notes.length ? `, with ${notes.length} note${notes.length === 1 ? '' : 's'}` : '';
    return saved(record, context, `${folded}${given.to ? `, handed to ${oneLine(redact(given.to))}` : ''}`);
  });
}

export const checkpoint = defineOperation({
  summary:
    'Save where the work stands, for the next agent. Call it before you stop, and fill in every field you can. Loose notes and the git state are added for you.',
  input,
  readOnly: false,
  commandLine: {
    leadingProject: true,
    flags: { ...CHECKPOINT_FLAGS, to: 'handoff' },
    examples: [
      'checkpoint --task "Fix the login" --failed "Longer timeout: still drops" --next "Log the token refresh"',
    ],
  },
  run: writeCheckpoint,
  render: renderReceipt,
});

export const handoff = defineOperation({
  summary: 'Save a checkpoint and hand the work to a named agent.',
  input: input.extend({ to: words('The agent that should take over.') }),
  readOnly: false,
  run: writeCheckpoint,
  render: renderReceipt,
});
