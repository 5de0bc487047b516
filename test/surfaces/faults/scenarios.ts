// Three writes that can be cut short. Each has a starting state, and a check that must hold wherever it was cut.
import { expect } from 'vitest';
import { checkIndex } from '../../../extension/store/engram/health.js';
import { finishInterruptedHandoff } from '../../../extension/store/handoffs/recover.js';
import { minedItems } from '../../../extension/store/mining/items.js';
import { listRecords } from '../../../extension/store/records/list.js';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { said, talk } from '../../unit/history/support.js';

const grown = [...talk(1, 2), { user: 'From now on, never use floats for money.' }, { agent: 'Understood.' }];
const refunds = antigravityExport(talk(1, 2, 'refund'));
const WAKE_UP = ['REINCARNATION_GAMEPLAN', 'BRIEFING', 'CURRENT_PULSE', 'LAST_SESSION_FLIGHT_RECORDER'].map(
  (name) => `continuity/${name}.md`,
);

const hits = async (h, query) =>
  (await h.op('search', { query })).hits.map(({ source, turn }) => `${source} ${turn}`).sort();

async function expectSound(h) {
  expect((await h.op('doctor')).faults.filter(({ what }) => !what.startsWith('Only '))).toEqual([]);
}

export const scenarios = {
  'an import': {
    async prepare(h) {
      await h.add('log.jsonl', claudeLog(talk(1, 2)));
      h.save('log.jsonl', claudeLog(grown));
      h.save('refunds.md', refunds);
    },
    command: ['import', '../chats'],
    run: (h) => h.op('importTranscripts', { paths: ['../chats'] }),
    async check(h) {
      const log = h.sessions().find(({ hostId }) => hostId);
      expect([said(talk(1, 2)), said(grown)]).toContainEqual(h.texts(log.id));
      expect([claudeLog(talk(1, 2)), claudeLog(grown)]).toContain(h.raw(log.id));
      expect((await checkIndex(h.project())).state).not.toBe('damaged');

      await this.run(h);
      expect(h.sessions().map(({ id }) => [h.texts(id), h.raw(id)])).toEqual([
        [said(talk(1, 2, 'refund')), refunds],
        [said(grown), claudeLog(grown)],
      ]);
      expect(minedItems(h.project(), {})).toMatchObject([{ kind: 'instruction', turn: 5 }]);
      await expectSound(h);
      expect(await hits(h, 'floats')).toEqual(['log.jsonl 5']);
      expect(await hits(h, 'refund')).toEqual([1, 2, 3, 4].map((turn) => `refunds.md ${turn}`));
    },
  },

  'a checkpoint': {
    prepare: (h) => h.op('checkpoint', { task: 'Tax', next: 'Round each line' }),
    command: ['checkpoint', '--task', 'Refunds', '--next', 'Test a partial refund'],
    run: (h) => h.op('checkpoint', { task: 'Refunds', next: 'Test a partial refund' }),
    async check(h) {
      const nextSteps = () =>
        listRecords(h.project())
          .records.map(({ next }) => next)
          .sort();
      const both = ['Round each line', 'Test a partial refund'];
      expect(listRecords(h.project()).broken).toEqual([]);
      expect([both.slice(0, 1), both]).toContainEqual(nextSteps());
      await this.run(h);
      h.git('clean', '-fdxq');
      expect(nextSteps()).toEqual(both);
      await expectSound(h);
    },
  },

  'a Reincarnate': {
    async prepare(h) {
      await h.op('reincarnate', { intent: 'Finish the checkout', from: h.save('log.jsonl', claudeLog(talk(1, 2))) });
      h.earlier = WAKE_UP.map(h.read);
      h.save('refunds.md', refunds);
    },
    command: ['reincarnate', 'Finish the refund', '--from', '../chats/refunds.md'],
    run: (h) => h.op('reincarnate', { intent: 'Finish the refund', from: '../chats/refunds.md' }),
    async check(h) {
      const ages = () => [...new Set(WAKE_UP.map((path, at) => (h.read(path) === h.earlier[at] ? 'old' : 'new')))];
      await finishInterruptedHandoff(h.project());
      expect([['old'], ['new']]).toContainEqual(ages());
      if (ages()[0] === 'new') expect(h.read(WAKE_UP.at(-1))).toBe(refunds);

      await this.run(h);
      expect(ages()).toEqual(['new']);
      expect(h.read(WAKE_UP.at(-1))).toBe(refunds);
      expect(h.sessions().map(({ id }) => h.texts(id))).toEqual([said(talk(1, 2, 'refund')), said(talk(1, 2))]);
      expect(await hits(h, 'refund')).toHaveLength(4);
      await expectSound(h);
    },
  },
};
