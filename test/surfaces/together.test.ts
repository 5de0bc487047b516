import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Claim } from '../../extension/store/disk/claim.js';
import { listRecords } from '../../extension/store/records/list.js';
import { claudeLog } from '../support/chats.js';
import { filesUnder, history, said, talk } from '../unit/history/support.js';

test('four writers and a reader at once lose nothing and see no half-written session', async () => {
  const h = history();
  await h.add('common.jsonl', claudeLog(talk(1, 1), { id: 'common' }));
  const common = `${h.base}/chats/common.jsonl`;
  let exchanges = 1;
  async function baton(...args) {
    const child = h.start(args);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    expect((await once(child, 'close'))[0], output).toBe(0);
  }
  async function writer(name) {
    for (const last of [2, 4]) {
      const log = (count) => claudeLog(talk(1, count), { id: 'common' });
      appendFileSync(common, log(exchanges + 1).slice(log(exchanges++).length));
      await baton('import', h.save(`${name}.jsonl`, claudeLog(talk(1, last, name), { id: name })), common);
    }
    await baton('checkpoint', '--task', name, '--next', `Ship ${name}`);
    await baton('reincarnate', `Finish ${name}`, '--from', `../chats/${name}.jsonl`);
  }
  const names = ['refund', 'invoice', 'basket', 'coupon'];
  const client = await h.mcp();
  let isWriting = true;
  const writers = Promise.all(names.map(writer)).finally(() => (isWriting = false));
  while (isWriting) {
    const found = await client.callTool({ name: 'search_history', arguments: { query: 'checkout' } });
    const read = await client.callTool({ name: 'read_history', arguments: { session: 'common' } });
    expect(found.structuredContent.hits?.length, found.content[0].text).toBeGreaterThan(0);
    const texts = read.structuredContent.turns.map(({ text }) => text);
    expect(texts).toEqual(said(talk(1, texts.length / 2)));
  }
  await writers;

  const byHost = Object.fromEntries(h.sessions().map(({ id, hostId }) => [hostId, h.texts(id)]));
  expect(byHost).toEqual({
    common: said(talk(1, 9)),
    ...Object.fromEntries(names.map((name) => [name, said(talk(1, 4, name))])),
  });
  expect(h.raw(h.sessions().find(({ hostId }) => hostId === 'common').id)).toBe(h.read(common));
  expect(
    listRecords(h.project())
      .records.map(({ task }) => task)
      .sort(),
  ).toEqual(names.toSorted());
  for (const name of names) expect((await h.op('search', { query: name, limit: 20 })).hits).toHaveLength(8);
  expect((await h.op('doctor')).faults).toEqual([]);
});

test("a window takes over following when the indexer's process is killed", async () => {
  const h = history();
  await h.add('first.jsonl', claudeLog(talk(1, 1, 'refund'), { id: 'first' }));
  // Another window's claim: this process's own, under the id of a child that can be killed.
  const holder = h.start(['mcp']);
  onTestFinished(() => void holder.kill());
  const claim = new Claim(join(h.project().vault, 'indexer.lock'), 'indexer');
  const [kind, host] = filesUnder(join(h.project().vault, 'indexer.lock'))[0].split('~');
  claim.release();
  h.write([kind, host, holder.pid, '', 'x'].join('~'), '');

  const closing = new AbortController();
  let live;
  const following = h.op('follow', {}, { signal: closing.signal, progress: (report) => (live = report.live) });
  onTestFinished(() => (closing.abort(), following));
  appendFileSync(h.claudePath('s.jsonl'), claudeLog(talk(1, 1), { cwd: h.root }));
  await sleep(2000);
  expect([live.indexing, h.sessions().length]).toEqual([false, 1]);
  holder.kill('SIGKILL');
  await once(holder, 'close');
  appendFileSync(h.claudePath('s.jsonl'), '\n');
  await vi.waitFor(() => expect([live.indexing, h.sessions().length]).toEqual([true, 2]), { timeout: 60_000 });
});
