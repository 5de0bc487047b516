import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSession } from '../../../extension/store/history/sessions.js';
import { minedItems } from '../../../extension/store/mining/items.js';
import { saveAutomaticCheckpoint } from '../../../extension/store/records/automatic.js';
import { changeUserSettings } from '../../../extension/store/user-settings.js';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { filesHolding, history, said, talk, webExport } from './support.js';

const WORD = 'zyxquokk';
const secretive = [
  { user: `Build the ${WORD} importer. From now on, never call the ${WORD} service directly.` },
  {
    agent: `I tried caching ${WORD} replies, but that didn't work because they expire. I decided to use a ${WORD} queue.`,
  },
  { run: `npm run ${WORD}`, fails: true, output: `${WORD} failed` },
  { edit: `${WORD}.ts`, to: `export const ${WORD} = 1;` },
  ...talk(1, 2, WORD),
];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

test('forgetting leaves none of the text on disk, and the other sessions whole', async () => {
  const h = history();
  h.git('commit', '--allow-empty', '-qm', 'Start');
  const worktree = join(h.base, 'second');
  h.git('worktree', 'add', '-q', worktree);
  const from = h.save('secret.jsonl', claudeLog(secretive, { id: 'secret', cwd: h.root }));
  const { session } = await h.op('reincarnate', { intent: `Finish ${WORD}`, from });
  await h.op('reincarnate', { intent: 'Go on', from }, { dir: worktree });
  await h.add(
    'secret/subagents/agent-1.jsonl',
    claudeLog(talk(1, 1, WORD), { id: 'secret' }).replaceAll('"isSidechain":false', '"isSidechain":true,"agentId":"1"'),
  );
  const project = h.project();
  await saveAutomaticCheckpoint(project, loadSession(project, session), minedItems(project, { session }));
  const other = h.save(
    'other.jsonl',
    claudeLog(talk(1, 2), { id: 'other', cwd: h.root, start: '2026-03-03T09:00:00Z' }),
  );
  await h.op('reincarnate', { intent: 'Round the tax', from: other });
  await h.op('resume');
  for (const dir of [h.root, worktree]) await h.op('search', { query: WORD }, { dir });
  for (const folder of [join(h.root, 'continuity'), project.vault])
    writeFileSync(join(folder, '.x.md.4194999-abc.baton-tmp'), WORD);
  const places = [h.home, h.root, worktree];
  const before = filesHolding(WORD, ...places).join('\n');
  for (const place of [
    'copies',
    'turns-',
    'archive',
    'engram',
    'BRIEFING',
    'records',
    'handoffs',
    'catalog',
    'mining',
  ]) {
    expect(before).toContain(place);
  }

  expect((await h.op('forgetSession', { session: 'secret' })).subagents).toHaveLength(1);
  expect(filesHolding(WORD, ...places)).toEqual([]);
  expect(await h.op('importTranscripts', { paths: ['../chats'] })).toMatchObject({ sessions: 0, forgotten: 2 });
  expect(filesHolding(WORD, ...places)).toEqual([]);
  expect(h.sessions()).toMatchObject([{ hostId: 'other' }]);
  expect(h.raw()).toBe(readFileSync(other, 'utf8'));
  expect((await h.op('search', { query: 'rounds' })).hits).not.toEqual([]);
  expect(h.read('continuity/REINCARNATION_GAMEPLAN.md')).toContain('Round the tax');
});

test.each([
  ['renamed', antigravityExport(secretive)],
  ['made again later', antigravityExport([...secretive, ...talk(3, 4)])],
  ['that lost its beginning', antigravityExport([...talk(2, 2, WORD), ...talk(3, 4)])],
  ['with other line ends', antigravityExport(secretive).replaceAll('\n', '\r\n')],
])('a forgotten chat does not come back in an export %s', async (_, text) => {
  const h = history();
  const { imported } = await h.add(`${WORD}.md`, antigravityExport(secretive));
  await h.op('forgetSession', { session: imported[0].id });
  expect(await h.add('again.md', text)).toMatchObject({ sessions: 0, forgotten: 1 });
  expect(filesHolding(WORD, h.home, h.root)).toEqual([]);
  expect(await h.add('alike.md', antigravityExport([secretive[0], { agent: 'No.' }]))).toMatchObject({ sessions: 1 });
});

test('a forgotten log stays forgotten while it grows', async () => {
  const h = history();
  await h.add('s.jsonl', claudeLog(secretive));
  await h.op('forgetSession', { session: 'session-1' });
  expect(await h.add('s.jsonl', claudeLog([...secretive, ...talk(3, 3)]))).toMatchObject({ sessions: 0, forgotten: 1 });
});

test('one chat of a file is forgotten, while its neighbours stay and go on growing', async () => {
  const h = history();
  const chats = (last) =>
    webExport([
      { id: 'a', title: `The ${WORD}`, steps: talk(1, 2, WORD) },
      { id: 'b', title: 'Tax', steps: talk(1, last) },
    ]);
  await h.add('conversations.json', chats(2));
  await h.op('forgetSession', { session: 'a' });
  expect(await h.add('conversations.json', chats(3))).toMatchObject({ sessions: 0, turns: 2, forgotten: 1 });
  expect(h.texts()).toEqual(said(talk(1, 3)));
  expect(filesHolding(WORD, h.home, h.root)).toEqual([]);
});

test('a fork that holds the same turns is named, and they stay searchable in it', async () => {
  const h = history();
  await h.add('a.jsonl', claudeLog(talk(1, 2, WORD), { id: 'a' }));
  const { imported } = await h.add('b.jsonl', claudeLog([...talk(1, 2, WORD), ...talk(3, 3)], { id: 'b' }));
  expect((await h.op('forgetSession', { session: 'a' })).forks).toEqual([imported[0].id]);
  expect((await h.op('search', { query: WORD })).hits[0].session).toBe(imported[0].id);
});

test('the retention limit forgets idle sessions, and one that is taken up again comes back', async () => {
  const h = history();
  const old = claudeLog(secretive, { id: 'old', start: daysAgo(40) });
  const path = h.save('old.jsonl', old);
  h.save('new.jsonl', claudeLog(talk(1, 1), { id: 'new', start: daysAgo(20) }));
  const importAll = () => h.op('importTranscripts', { paths: ['../chats'] });
  expect(await importAll()).toMatchObject({ sessions: 2, expired: 0 });
  await changeUserSettings({ retentionDays: 30 });
  expect(await importAll()).toMatchObject({ expired: 1 });
  expect(await importAll()).toMatchObject({ sessions: 0, expired: 0, forgotten: 1 });
  expect(filesHolding(WORD, h.home, h.root)).toEqual([]);
  appendFileSync(path, claudeLog([...secretive, ...talk(3, 3)], { id: 'old', start: daysAgo(1) }).slice(old.length));
  expect(await importAll()).toMatchObject({ sessions: 1, expired: 0 });
});
