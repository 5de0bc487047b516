import { existsSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { journalPath } from '../../../extension/store/handoffs/ledger.js';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { filesUnder, history, said, talk } from './support.js';

async function twoSessions() {
  const h = history();
  await h.add('a.md', antigravityExport(talk(1, 3)));
  await h.add('b.jsonl', claudeLog(talk(1, 3, 'refund')));
  const inVault = (pattern) => filesUnder(h.project().vault).filter((path) => pattern.test(path));
  return { ...h, inVault, faults: async () => (await h.op('doctor')).faults };
}

const harms = {
  deleted: (path) => rmSync(path),
  truncated: (path) => truncateSync(path, Math.floor(readFileSync(path).length / 2)),
  garbage: (path) => writeFileSync(path, Buffer.alloc(readFileSync(path).length, 'garbage\n')),
};

describe.each(Object.entries(harms))('when it is %s', (_, harm) => {
  test('the engram rebuilds by itself, with the same results', async () => {
    const h = await twoSessions();
    const before = await h.op('search', { query: 'step 2 refund' });
    harm(join(h.root, 'history/session_engram.db'));
    expect(await h.faults()).toMatchObject([{ what: expect.stringContaining('session_engram.db') }]);
    expect(await h.op('search', { query: 'step 2 refund' })).toEqual(before);
    expect(before.hits).not.toEqual([]);
    expect(await h.faults()).toEqual([]);
  });

  test('the catalog is done without', async () => {
    const h = await twoSessions();
    const before = h.sessions();
    harm(join(h.project().vault, 'catalog.jsonl'));
    expect(h.sessions()).toEqual(before);
    await h.add('c.md', antigravityExport(talk(1, 1, 'invoice')));
    expect(h.sessions()).toHaveLength(3);
  });

  test("a session's piece is found by doctor and restored by reindex, with no source left", async () => {
    const h = await twoSessions();
    const before = h.sessions().map(({ id, title }) => [id, title, h.texts(id), h.raw(id)]);
    rmSync(join(h.base, 'chats'), { recursive: true });
    h.inVault(/turns-/).forEach(harm);
    await expect(h.op('show', { session: before[0][0] })).rejects.toMatchObject({ reason: 'damaged_file' });
    expect(await h.faults()).toMatchObject([{ fix: 'Run `baton reindex`.' }, { fix: 'Run `baton reindex`.' }]);
    expect(await h.op('reindex')).toMatchObject({ sessions: 2, damaged: [] });
    expect(h.sessions().map(({ id, title }) => [id, title, h.texts(id), h.raw(id)])).toEqual(before);
    expect(await h.faults()).toEqual([]);
  });

  test("a session's manifest is restored by reindex, with no source left", async () => {
    const h = await twoSessions();
    const before = h.sessions().map(({ id }) => [id, h.texts(id), h.raw(id)]);
    h.inVault(/session\.json$/).forEach(harm);
    expect((await h.faults()).length).toBeGreaterThanOrEqual(2);
    await h.op('reindex');
    expect(h.sessions().map(({ id }) => [id, h.texts(id), h.raw(id)])).toEqual(before);
  });

  test('the piece of a log that goes on growing is restored by the next import', async () => {
    const h = history();
    await h.add('b.jsonl', claudeLog(talk(1, 4)));
    filesUnder(h.project().vault)
      .filter((path) => /turns-/.test(path))
      .forEach(harm);
    expect(await h.add('b.jsonl', claudeLog(talk(1, 5)))).toMatchObject({ skipped: [] });
    expect(h.texts()).toEqual(said(talk(1, 5)));
  });
});

test.each([/vault\.json$/, /catalog\.jsonl$/, /session\.json$/, /sources.*\.json$/, /copies.*\.json$/])(
  'a newer %s is refused, and nothing is changed',
  async (pattern) => {
    const h = await twoSessions();
    const { vault } = h.project();
    for (const path of h.inVault(pattern))
      writeFileSync(path, readFileSync(path, 'utf8').replace('{"version":1', '{"version":2'));
    const contents = () =>
      filesUnder(vault)
        .map((path) => [path, readFileSync(path, 'hex')])
        .filter(([, bytes]) => bytes);
    const before = contents();
    await expect(h.add('b.jsonl', claudeLog(talk(1, 4, 'refund')))).rejects.toMatchObject({ reason: 'newer_format' });
    expect(contents()).toEqual(before);
  },
);

test("a dead process's lock, and another host's lapsed one, do not block", async () => {
  const h = await twoSessions();
  const { Claim } = await import('../../../extension/store/disk/claim.js');
  const folder = join(h.project().vault, 'history.lock');
  const claim = new Claim(folder, 'exclusive');
  const [own] = filesUnder(folder);
  claim.release();
  writeFileSync(own.replace(`~${process.pid}~`, '~4194999~'), '');
  utimesSync(h.write(join(folder, 'exclusive~elsewhere~1~~x'), ''), 1, 1);
  expect(await h.add('c.md', antigravityExport(talk(1, 1, 'invoice')))).toMatchObject({ sessions: 1 });
  expect(filesUnder(folder)).toEqual([]);
});

test('doctor reports sources, the last sync, skipped files, disk use and hosts, each fault with a fix that works', async () => {
  const h = history();
  const log = h.claudePath('mine.jsonl');
  writeFileSync(log, claudeLog(talk(1, 1), { cwd: h.root }));
  utimesSync(log, 1e9, 1e9);
  const details = async () =>
    Object.fromEntries((await h.op('doctor')).checks.map(({ name, detail }) => [name, detail]));
  expect(await details()).toMatchObject({ Sources: 'Claude Code: 1 file', 'Last good sync': 'Never' });
  expect((await h.op('doctor')).faults).toMatchObject([{ fix: 'Run `baton import`.' }]);

  await h.op('importTranscripts');
  await h.add('odd.jsonl', '{"what":"else"}\n');
  expect((await h.op('doctor')).faults).toMatchObject([
    { what: expect.stringContaining('odd.jsonl'), fix: expect.stringContaining('Export') },
  ]);
  await h.add('odd.jsonl', claudeLog(talk(1, 1, 'refund'), { id: 'odd' }));
  expect(await h.op('doctor')).toMatchObject({ ok: true, faults: [] });
  expect(await details()).toMatchObject({
    'Last good sync': expect.stringContaining('just now'),
    History: '2 sessions, 4 turns',
    'Disk use': expect.stringMatching(/^vault [1-9]\d* kB/),
    'Connected hosts': expect.stringContaining('None'),
  });
});

test.each(['doctor', 'reindex'])('%s completes a handoff that was killed among its renames', async (operation) => {
  const h = history();
  const from = h.save('a.md', antigravityExport(talk(1, 2)));
  const { briefing } = await h.op('reincarnate', { intent: 'Finish the checkout', from });
  const move = { draft: join(h.root, 'draft'), path: join(h.root, briefing) };
  writeFileSync(move.draft, 'the new briefing');
  writeFileSync(journalPath(h.project()), JSON.stringify({ version: 1, moves: [move] }));
  await h.op(operation);
  expect(h.read(briefing)).toBe('the new briefing');
  expect(existsSync(journalPath(h.project()))).toBe(false);
});
