import { appendFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claudeLog } from '../../support/chats.js';
import { history, talk } from './support.js';

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

function openWindow(h, input = {}) {
  const closing = new AbortController();
  const window = { live: null, reports: 0, close: () => (closing.abort(), running) };
  const progress = ({ live }) => Object.assign(window, { live, reports: window.reports + 1 });
  const running = h.op('follow', input, { surface: 'editor', signal: closing.signal, progress });
  onTestFinished(window.close);
  return window;
}

/** A log in the host's store that grows by one exchange, with that many tokens in context. */
function agent(h, id) {
  let exchanges = 0;
  return (tokens) => {
    const log = (last) => claudeLog(talk(1, last, id), { id, cwd: h.root, tokens });
    appendFileSync(h.claudePath(`${id}.jsonl`), log(exchanges + 1).slice(log(exchanges++).length));
  };
}

const showing = (window, ...tokens) =>
  until(() => expect(window.live?.sessions.map((each) => Math.floor(each.tokens / 1000))).toEqual(tokens));

test('one window imports, every window follows, and another takes over when it closes', async () => {
  const h = history();
  const [first, second, onlooker] = [openWindow(h), openWindow(h), openWindow(h, { discover: false })];
  await until(() => expect([first, second].filter((window) => window.live?.indexing)).toHaveLength(1));
  const work = agent(h, 'one');
  for (const thousands of [20, 30]) {
    work(thousands * 1000);
    for (const window of [first, second, onlooker]) await showing(window, thousands);
  }
  const [indexer, standby] = first.live.indexing ? [first, second] : [second, first];
  expect(standby.live.indexing).toBe(false);
  await indexer.close();
  work(40_000);
  for (const window of [standby, onlooker]) await showing(window, 40);
  expect(standby.live).toMatchObject({ indexing: true, fault: null });
  expect((await h.op('search', { query: '"step 3"' })).hits).not.toEqual([]);
});

test('several agents are listed latest first, without old sessions or those of other projects', async () => {
  const h = history();
  agent(h, 'old')(5000);
  utimesSync(h.claudePath('old.jsonl'), 1e9, 1e9);
  const window = openWindow(h);
  await showing(window, 5);
  expect(window.live.sessions[0].active).toBe(false);
  const [one, two] = [agent(h, 'one'), agent(h, 'two')];
  one(20_000);
  await showing(window, 20);
  writeFileSync(h.claudePath('stranger.jsonl'), claudeLog(talk(1, 1), { id: 'stranger', cwd: '/other' }));
  two(30_000);
  await showing(window, 30, 20);
  one(21_000);
  await showing(window, 21, 30);
});

test('the meter drops with the usage, and remembers that the window is the larger one', async () => {
  const h = history();
  const window = openWindow(h);
  const work = agent(h, 'one');
  for (const thousands of [300, 310, 320, 40]) {
    work(thousands * 1000);
    await showing(window, thousands);
  }
  expect(window.live.sessions[0]).toMatchObject({ window: 1_000_000, estimated: false, active: true });
});

test('while no log changes, it neither reports nor syncs', async () => {
  const h = history();
  agent(h, 'one')(20_000);
  const window = openWindow(h);
  await showing(window, 20);
  await until(() =>
    expect(h.exists(join(h.project().vault, 'sessions', window.live.sessions[0].session, 'cache'))).toBe(true),
  );
  const state = () => [window.reports, statSync(join(h.project().vault, 'sync.json')).mtimeMs];
  const before = state();
  h.write('source.ts', 'export {};');
  await sleep(1500);
  expect(state()).toEqual(before);
});
