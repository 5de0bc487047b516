import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { ingestText } from '../../../extension/store/history/ingest.js';
import { latestOfEachBranch } from '../../../extension/store/history/latest.js';
import { cachedForSession } from '../../../extension/store/history/session-cache.js';
import { minedItems } from '../../../extension/store/mining/items.js';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { filesHolding, filesUnder, history, said, talk, webExport } from './support.js';

const three = ['Bread', 'Taxes', 'Bicycles'].map((title) => ({ id: `c-${title}`, title, steps: talk(1, 2, title) }));

test('a folder is imported whole: a bad file is named, and a loop of links ends', async () => {
  const h = history();
  h.save('a.md', antigravityExport(talk(1, 2)));
  h.save('deep/b.jsonl', claudeLog(talk(1, 1, 'refund')));
  const bad = [h.save('deep/empty.jsonl', ''), h.save('notes.md', '# Notes'), h.save('x.zip', 'PK\x03\x04broken')];
  symlinkSync(join(h.base, 'chats'), join(h.base, 'chats', 'deep', 'loop'));
  const result = await h.op('importTranscripts', { paths: ['../chats', '../chats/a.md', '../gone.md'] });
  expect(result).toMatchObject({
    sessions: 2,
    turns: 6,
    receipt: '✓ Baton · 2 new sessions, 6 new turns, 4 files skipped',
  });
  expect(result.skipped.map(({ path }) => path).sort()).toEqual([...bad, join(h.base, 'gone.md')].sort());
  expect(await h.op('importTranscripts', { paths: ['../chats'] })).toMatchObject({ sessions: 0, turns: 0 });
});

test('a path that does not exist is refused, and neither it nor a bad file adopts the project', async () => {
  const h = history();
  await expect(h.op('importTranscripts', { paths: ['gone.md'] })).rejects.toMatchObject({ reason: 'not_found' });
  expect((await h.add('notes.md', '# Notes')).skipped).toHaveLength(1);
  for (const name of ['sessions', 'doctor', 'reindex']) await h.op(name);
  expect(existsSync(h.project().vault)).toBe(false);
});

test("with no path it finds this project's logs and no other's", async () => {
  const h = history();
  writeFileSync(h.claudePath('mine.jsonl'), claudeLog(talk(1, 1), { id: 'mine', cwd: h.root }));
  h.write(join(h.home, '.claude/projects/-other/theirs.jsonl'), claudeLog(talk(1, 1), { id: 'theirs', cwd: '/other' }));
  expect((await h.op('importTranscripts')).imported).toMatchObject([{ hostId: 'mine' }]);
});

test('the conversations of a zipped web export can be listed and chosen, and the rest leave no trace', async () => {
  const h = history();
  const path = h.save('export.zip', zipSync({ 'conversations.json': Buffer.from(webExport(three)) }, { level: 0 }));
  const { conversations } = await h.op('conversations', { path });
  expect(conversations.map(({ key, title, turns }) => [key, title, turns])).toEqual([
    ['1', 'Bread', 4],
    ['2', 'Taxes', 4],
    ['3', 'Bicycles', 4],
  ]);
  await h.op('importTranscripts', { paths: [path], pick: ['1', 'bicyc'] });
  expect(h.sessions().map(({ title }) => title)).toEqual(['Bicycles', 'Bread']);
  expect(filesHolding('Taxes', h.home, h.root)).toEqual([]);
  await expect(h.op('importTranscripts', { paths: [path], pick: ['7-9'] })).rejects.toMatchObject({
    reason: 'no_conversation',
  });
  expect(await h.op('importTranscripts', { paths: [path] })).toMatchObject({ sessions: 1, turns: 4 });
});

test('a cancelled import keeps what it had, and the next finishes it, mining included', async () => {
  const h = history();
  const rule = [...talk(1, 1), { user: 'From now on, never use floats for money.' }, { agent: 'Understood.' }];
  for (const id of ['a', 'b', 'c']) h.save(`${id}.jsonl`, claudeLog(id === 'a' ? rule : talk(1, 1, id), { id }));
  const cancel = new AbortController();
  const reports = [];
  const progress = (report) => reports.push(report) && report.message === 'b.jsonl' && cancel.abort();
  await expect(
    h.op('importTranscripts', { paths: ['../chats'] }, { signal: cancel.signal, progress }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(reports.at(-1).done / reports.at(-1).total).toBeGreaterThan(0.3);
  expect(await h.op('importTranscripts', { paths: ['../chats'] })).toMatchObject({ sessions: 2 });
  expect(
    minedItems(h.project(), {})
      .map(({ text }) => text)
      .join(),
  ).toContain('never use floats');
});

test('a secret stays only in the raw copy, and the vault is closed to other users', async () => {
  const h = history();
  const secret = ['ghp', 'a1B2'.repeat(9)].join('_');
  await h.add('s.jsonl', claudeLog([{ user: `Use ${secret}` }, { run: `deploy ${secret}`, output: secret }]));
  expect(filesHolding(secret, h.home, h.root)).toEqual([expect.stringMatching(/copies.*\.frames$/)]);
  const open = filesUnder(h.project().vault).filter((path) => statSync(path).mode & 0o077 && statSync(path).size);
  if (process.platform !== 'win32') expect(open).toEqual([]);
});

test('pasted text joins the session of its export and leaves no loose copy', async () => {
  const h = history();
  await h.add('a.md', antigravityExport(talk(1, 2)));
  const { sessions } = await ingestText(h.project(), antigravityExport(talk(1, 3)), 'clipboard.md');
  expect(sessions).toMatchObject([{ isNew: false, addedTurns: 2, title: 'a', path: null }]);
  expect(h.texts()).toEqual(said(talk(1, 3)));
  expect(existsSync(join(h.project().vault, 'pasted'))).toBe(false);
});

test('the catalog stays short while a session keeps changing', async () => {
  const h = history();
  const { changeInCatalog, readCatalog } = await import('../../../extension/store/history/catalog.js');
  await h.add('a.md', antigravityExport(talk(1, 1)));
  const project = h.project();
  const [[id, entry]] = readCatalog(project);
  for (let change = 0; change < 500; change++) changeInCatalog(project, id, () => entry);
  expect(readFileSync(join(project.vault, 'catalog.jsonl'), 'utf8').split('\n').length).toBeLessThan(500);
  expect(h.sessions()).toEqual([entry.summary]);
});

test('what is derived from a session is made once for each revision', async () => {
  const h = history();
  let runs = 0;
  const derived = () => cachedForSession(h.project(), h.sessions()[0], 'count', z.number(), () => ++runs);
  await h.add('a.md', antigravityExport(talk(1, 1)));
  expect([derived(), derived()]).toEqual([1, 1]);
  await h.add('a.md', antigravityExport(talk(1, 2)));
  expect(derived()).toBe(2);
});

test('the newest session of each branch is known, also when its note is out of date or torn', async () => {
  const h = history();
  const note = join(h.project().vault, 'latest.json');
  const add = (id, branch, day) =>
    h.add(
      `${id}.jsonl`,
      claudeLog(talk(1, 1), { id, start: `2026-03-0${day}T09:00:00Z` }).replaceAll('"main"', `"${branch}"`),
    );
  await add('a', 'main', 1);
  await add('b', 'tax', 2);
  const outdated = readFileSync(note);
  await add('c', 'main', 3);
  expect(JSON.parse(readFileSync(note, 'utf8')).sessions).toMatchObject([{ hostId: 'c' }, { hostId: 'b' }]);
  for (const content of [readFileSync(note), outdated, '{"vers']) {
    writeFileSync(note, content);
    expect(latestOfEachBranch(h.project()).map(({ hostId }) => hostId)).toEqual(['c', 'b']);
  }
});
