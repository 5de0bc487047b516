import { expect, test } from 'vitest';
import { filesUnder, history } from '../unit/history/support.js';
import { intercept } from './faults/intercept.cjs';
import { scenarios } from './faults/scenarios.js';

test.each(Object.entries(scenarios))(
  '%s on a disk that fills at any write is refused, and loses nothing',
  async (_, scenario) => {
    let refusals = 0;
    for (let room = 0, isFull = true; isFull; room++) {
      const h = history();
      await scenario.prepare(h);
      let writes = 0;
      const restore = intercept((kind, tear) => {
        if (kind !== 'write' || writes++ < room) return;
        if (writes === room + 1) tear();
        throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
      });
      const error = await scenario.run(h).then(
        () => null,
        (refusal) => refusal,
      );
      restore();
      isFull = writes > room;
      // A cache that the disk refuses is done without, so the command may still succeed.
      if (error) expect(error, `write ${room}: ${error.stack}`).toMatchObject({ reason: 'disk_full' });
      if (error) refusals++;
      expect(filesUnder(h.base).filter((path) => path.endsWith('.baton-tmp'))).toEqual([]);
      await scenario.check(h);
    }
    expect(refusals).toBeGreaterThan(0);
  },
);
