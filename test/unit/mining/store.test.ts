import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { carry } from '../../../extension/core/mining/carry.js';
import { cacheFolder } from '../../../extension/store/history/session-cache.js';
import { minedItems } from '../../../extension/store/mining/items.js';
import { mineSession } from '../../../extension/store/mining/refresh.js';
import { claudeLog } from '../../support/chats.js';
import { filesHolding, history } from '../history/support.js';
import { OPENING } from './support.js';

const RULE = 'Never touch the migrations folder of the shop.';
const FAILED = "I tried an index on orders.created_at, but it didn't help the monthly query.";
const STEPS = [...OPENING, { user: RULE }, { agent: FAILED }];

function project() {
  const h = history();
  const add = async (id, steps, start = '2026-03-02T09:00:00Z') =>
    (await h.add(`${id}.jsonl`, claudeLog(steps, { id, start }))).imported[0].id;
  const list = async (input = {}) => (await h.op('minedList', input)).items;
  const texts = async (input = {}) => (await list(input)).map(({ text }) => text).sort();
  const idOf = async (text, input = {}) => (await list(input)).find((item) => item.text === text).id;
  const briefing = async (session) => {
    await h.op('reincarnate', { intent: 'Go on.', session });
    return h.read('continuity/BRIEFING.md');
  };
  return { ...h, add, list, texts, idOf, briefing };
}

const other = (topic) => [{ user: `Add a ${topic} page to the shop.` }, { agent: `Fine, ${topic}.` }];

describe('instructions and dead ends', () => {
  test('carry to a later session’s briefing, cited with their own session', async () => {
    const p = project();
    const first = await p.add('one', STEPS);
    const briefing = await p.briefing(await p.add('two', other('coupon'), '2026-03-03T09:00:00Z'));
    expect(briefing).toContain(`- ${RULE} [${first} 3]`);
    expect(briefing).toContain(`- ${FAILED} [${first} 4]`);
    expect(briefing).not.toContain('CSV export');
  });

  test('do not pile up when said again, and the older returns when the newer is forgotten', async () => {
    const p = project();
    await p.add('one', STEPS);
    const again = 'never touch the migrations folder of this shop';
    const second = await p.add('two', [...other('coupon'), { user: again }], '2026-03-03T09:00:00Z');
    expect(await p.texts({ kind: 'instruction' })).toEqual([again]);
    expect(minedItems(p.project(), { session: second }).filter(({ kind }) => kind === 'instruction')).toHaveLength(1);
    await p.op('forgetSession', { session: second });
    expect(await p.texts({ kind: 'instruction' })).toEqual([RULE]);
  });

  test('stop when retired, until they are said anew', async () => {
    const p = project();
    await p.add('one', STEPS);
    await p.op('minedRetire', { id: await p.idOf(RULE) });
    await p.add('two', [...other('coupon'), { user: RULE }], '2026-03-03T09:00:00Z');
    expect(await p.texts()).toEqual([FAILED]);
    await p.add('three', [...other('refund'), { user: RULE }], new Date(Date.now() + 60_000).toISOString());
    expect(await p.texts()).toEqual([FAILED, RULE]);
  });

  test('make a digest that stays bounded and keeps the newest', () => {
    let digest = [];
    for (let n = 0; n < 260; n++) {
      const at = new Date(Date.UTC(2026, 0, 1, n)).toISOString();
      digest = carry(digest, `s${n}`, [
        { id: `i${n}`, kind: 'instruction', text: `Never use port ${n}`, session: `s${n}`, turn: 1, weight: 3, at },
      ]);
    }
    expect([digest.length, digest[0].id, digest.at(-1).id]).toEqual([200, 'i259', 'i60']);
  });
});

describe('a verdict', () => {
  test('survives a grown session, git clean and a reindex', async () => {
    const p = project();
    const session = await p.add('one', STEPS);
    await p.op('minedDismiss', { id: await p.idOf(RULE) });
    await p.op('minedEdit', { id: await p.idOf(FAILED), text: 'An index on created_at', outcome: 'still 40 s' });
    await p.op('minedConfirm', { id: await p.idOf(OPENING[0].user, { session }) });
    await p.add('one', [...STEPS, ...other('coupon')]);
    p.git('clean', '-fdxq');
    rmSync(cacheFolder(p.project(), session), { recursive: true });
    rmSync(join(p.project().vault, 'mining', 'digest.json'));
    await p.op('reindex');
    expect(await p.list({ session })).toMatchObject([
      { kind: 'goal', verdict: 'confirmed' },
      { text: 'An index on created_at → still 40 s', outcome: 'still 40 s', verdict: 'edited', turn: 4 },
    ]);
  });

  test('of dismissal covers repeats in later sessions, and can be taken back', async () => {
    const p = project();
    await p.add('one', STEPS);
    const id = await p.idOf(RULE);
    await p.op('minedDismiss', { id });
    await p.add('two', [...other('coupon'), { user: RULE }], new Date(Date.now() + 60_000).toISOString());
    expect(await p.texts()).toEqual([FAILED]);
    expect(await p.list({ all: true })).toContainEqual(expect.objectContaining({ id, removed: 'dismissed' }));
    await p.op('minedRestore', { id });
    expect(await p.texts()).toEqual([FAILED, RULE]);
  });

  test('that pins an item, or makes it an instruction, carries it to other sessions', async () => {
    const p = project();
    const remark = 'The billing service lives in ../billing-api on port 7001.';
    const session = await p.add('one', [...OPENING, { user: remark }, { agent: 'Fine.' }]);
    const second = await p.add('two', other('coupon'), '2026-03-03T09:00:00Z');
    const id = await p.idOf(remark, { session, all: true });
    const carried = () => minedItems(p.project(), { session: second }).some((item) => item.id === id);
    await p.op('minedPin', { id });
    expect(carried()).toBe(true);
    await p.op('minedPin', { id, off: true });
    expect(carried()).toBe(false);
    await p.op('minedEdit', { id, kind: 'instruction' });
    expect(carried()).toBe(true);
  });

  test('is redacted, and goes with its session when that is forgotten', async () => {
    const p = project();
    const session = await p.add('one', STEPS);
    const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
    const { item } = await p.op('minedEdit', { id: await p.idOf(RULE), text: `Keep migrations behind ${secret}` });
    expect(item.text).not.toContain(secret);
    expect(filesHolding('migrations', join(p.project().vault, 'mining'))).toHaveLength(2);
    await p.op('forgetSession', { session });
    expect(filesHolding('migrations', p.project().vault)).toEqual([]);
  });

  test('is refused, with the reason, when it cannot be given', async () => {
    const p = project();
    await expect(p.op('minedConfirm', { id: 'm-0' })).rejects.toMatchObject({ reason: 'no_item' });
    await p.add('one', STEPS);
    const id = await p.idOf(RULE);
    await expect(p.op('minedEdit', { id })).rejects.toMatchObject({ reason: 'nothing_to_change' });
    await expect(p.op('minedEdit', { id, outcome: 'x' })).rejects.toMatchObject({ reason: 'not_a_dead_end' });
    await expect(p.op('minedEdit', { id, kind: 'dead-end' })).rejects.toMatchObject({ reason: 'no_outcome' });
    const file = p.write(join(p.project().vault, 'mining', 'verdicts.json'), '{"version":99}');
    await expect(p.op('minedConfirm', { id })).rejects.toMatchObject({ reason: 'newer_format' });
    expect(readFileSync(file, 'utf8')).toBe('{"version":99}');
  });
});

test('a damaged digest is made again with the next session', async () => {
  const p = project();
  await p.add('one', STEPS);
  p.write(join(p.project().vault, 'mining', 'digest.json'), '{');
  await p.add('two', other('coupon'));
  expect(await p.texts()).toEqual([FAILED, RULE]);
});

test('a new turn in a very long session leaves its earlier stretches alone', async () => {
  const p = project();
  const bulk = Array.from({ length: 17 }, (_, n) => [
    { user: `Step ${n}.` },
    { edit: `f${n}.ts`, to: 'x = 1;\n'.repeat(36_000) },
  ]).flat();
  const session = await p.add('one', [...STEPS, ...bulk]);
  const stretch = () => statSync(join(cacheFolder(p.project(), session), 'mined-0.json')).ino;
  const before = stretch();
  await p.add('one', [...STEPS, ...bulk, { user: 'Always quote commas in cells.' }]);
  expect(stretch()).toBe(before);
  expect(await p.texts({ kind: 'instruction' })).toEqual(['Always quote commas in cells.', RULE]);
  expect(await p.texts({ session, kind: 'goal' })).toEqual([OPENING[0].user]);
});

test('items that another miner cached are mined again', async () => {
  const p = project();
  const session = await p.add('one', STEPS);
  const path = join(cacheFolder(p.project(), session), 'mined.json');
  const cache = JSON.parse(readFileSync(path, 'utf8'));
  const empty = (revision) => writeFileSync(path, JSON.stringify({ ...cache, revision, value: [] }));
  empty(cache.revision);
  expect(await mineSession(p.project(), session)).toEqual([]);
  empty(cache.revision.replace(/\d+$/, '0'));
  expect((await mineSession(p.project(), session)).map(({ text }) => text)).toContain(RULE);
});
