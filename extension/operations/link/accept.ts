import * as z from 'zod';
import { recordsFromChanges, recordsFromState } from '../../core/link/accepted.js';
import { stepAt, verifyChain } from '../../core/link/chain.js';
import { diffStates, renderChanges } from '../../core/link/diff.js';
import { visibleDeep } from '../../core/link/input.js';
import { Refusal } from '../../core/refusal.js';
import { counted } from '../../core/text/display.js';
import { frameRecord } from '../../core/text/frame.js';
import { findCopy, reviseCopy } from '../../store/links/ledger.js';
import { changeRecords } from '../../store/records/write.js';
import { readUserSettings } from '../../store/user-settings.js';
import { defineOperation, receipt } from '../operation.js';
import { checkOne } from './check.js';
import { linkInput } from './source.js';

export const linksAccept = defineOperation({
  summary:
    'Make the changes that came back records of this project. An id accepts what the last check showed; a link or a file is read first.',
  readOnly: false,
  input: z.object({
    link: linkInput,
    version: z.int().min(1).optional().describe('Accept no further than this version.'),
    discard: z
      .boolean()
      .default(false)
      .describe('Pass over the changes instead: make no records, and offer them no more.'),
  }),
  commandLine: { positionals: ['link'], examples: ['links accept 4fT9', 'links accept returned.json --version 3'] },
  async run({ link, version, discard }, context) {
    if (context.surface !== 'editor' && readUserSettings().requireApproval) {
      throw new Refusal('human_only', 'Approval is on. Accept this in the editor, under "Baton: Shared Links".');
    }
    const { project } = context;
    const copy = findCopy(project, link) ?? (await checkOne(link, context));
    const chain = await verifyChain(copy.id, copy.versions);
    if (chain.mismatch) throw chain.mismatch;
    const { state, sealed } = stepAt(chain, version);
    const base = chain.steps[copy.accepted - 1]?.state;
    const changes = sealed.version > copy.accepted ? visibleDeep(diffStates(base, state)) : [];
    const drafts = base ? recordsFromChanges(changes) : recordsFromState(visibleDeep(state), changes);
    const origin = `link ${copy.id.slice(0, 8)} v${sealed.version}`;
    const records: string[] = [];
    // Records first: after a crash the changes are offered again, and a repeat is written once.
    await changeRecords(project, async (writer) => {
      for (const draft of discard ? [] : drafts) records.push((await writer.add({ ...draft, origin })).id);
    });
    await reviseCopy(project, copy.name, ({ accepted }) => ({ accepted: Math.max(accepted, sealed.version) }));
    const outcome = changes.length
      ? `${counted(changes.length, 'change')} ${discard ? 'discarded' : 'accepted'} from ${origin}`
      : 'nothing new to accept';
    return { receipt: receipt(outcome), version: sealed.version, changes, records };
  },
  render: ({ receipt, changes }) => (changes.length ? `${receipt}\n${frameRecord(renderChanges(changes))}` : receipt),
});
