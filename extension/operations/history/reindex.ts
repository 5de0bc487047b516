import * as z from 'zod';
import { counted } from '../../core/text/display.js';
import { rebuildIndex } from '../../store/engram/indexing.js';
import { finishInterruptedHandoff } from '../../store/handoffs/recover.js';
import { repairHistory } from '../../store/history/repair.js';
import { applyRetention } from '../../store/history/retention.js';
import { catchUpMining } from '../../store/mining/refresh.js';
import { isAdopted } from '../../store/project/project.js';
import { changeRecords } from '../../store/records/write.js';
import { defineOperation, receipt } from '../operation.js';

export const reindex = defineOperation({
  summary: 'Rebuild the search index from the vault, and restore damaged sessions from their raw copies.',
  input: z.object({}),
  readOnly: false,
  workload: () => 'bulk',
  commandLine: { examples: ['reindex'] },
  async run(_, { project, signal, progress }) {
    if (!isAdopted(project)) return { receipt: receipt('no history to index'), sessions: 0, restored: [], damaged: [] };
    await finishInterruptedHandoff(project);
    const { restored, damaged } = await repairHistory(project);
    await applyRetention(project);
    const sessions = await rebuildIndex(project, {
      signal,
      progress: (done, total) => progress({ message: 'Indexing', done, total }),
    });
    await catchUpMining(project);
    // Taking the records' lock puts back the files that `git clean` removed.
    await changeRecords(project, () => Promise.resolve());
    const repairs = restored.length ? `, restored ${restored.length}` : '';
    return { receipt: receipt(`indexed ${counted(sessions, 'session')}${repairs}`), sessions, restored, damaged };
  },
  render: ({ receipt, damaged }) =>
    [
      receipt,
      ...damaged.map(
        (id) => `Session ${id} is still damaged. Import its transcript again, or: baton forget-session ${id}`,
      ),
    ].join('\n'),
});
