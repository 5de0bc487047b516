import { expect, test } from 'vitest';
import { tokenCost } from '../../../extension/core/text/tokens.js';
import { ingestText } from '../../../extension/store/history/ingest.js';
import { loadSession } from '../../../extension/store/history/sessions.js';
import { saveAutomaticCheckpoint } from '../../../extension/store/records/automatic.js';
import { purgeSessionRecords } from '../../../extension/store/records/purge.js';
import { claudeLog } from '../../support/chats.js';
import { scratch } from './support.js';

const STEPS = [
  { user: 'Fix the login page, which signs users out after five minutes of work.' },
  { agent: 'I will read the client first.' },
  { user: 'Never edit the generated client.' },
  { agent: 'Understood.' },
  { user: 'Now fix the token refresh in the login handler.' },
  { run: 'npm test 2>&1', fails: true },
  { run: 'npm run lint' },
  { agent: 'The lint is clean.' },
];
const ingest = async (project, steps) =>
  loadSession(project, (await ingestText(project, claudeLog(steps), 'chat.jsonl')).sessions[0].id);

test('a checkpoint inherits intent, folds notes, is written once on a retry, and can be compared', async () => {
  const { call } = scratch();
  await call('checkpoint', { task: 'Fix the login', intent: 'Users are locked out', next: 'Read the logs' });
  await call('note', { text: 'The proxy sends the 401' });
  const second = { task: 'Fix the login', next: 'Patch the proxy', to: 'codex' };
  const { id } = await call('handoff', second);
  expect((await call('handoff', second)).id).toBe(id);
  const { record } = await call('recordsShow', { id });
  expect(record).toMatchObject({ intent: 'Users are locked out', notes: ['The proxy sends the 401'], branch: 'main' });
  expect((await call('recordsDiff')).changes).toContainEqual({
    field: 'next',
    removed: ['Read the logs'],
    added: ['Patch the proxy'],
  });
});

test("a checkpoint's dead end is matched, flagged when its file changes, and retired alone", async () => {
  const { call, write, resume } = scratch();
  write('src/auth.ts', 'one');
  const { id } = await call('checkpoint', {
    task: 'Login',
    failed: ['Raise the session timeout: still drops'],
    files: ['src/auth.ts'],
  });
  const ask = async () => (await call('beforeYouTry', { approach: 'use a longer session timeout' })).matches;
  expect(await ask()).toMatchObject([{ id: `${id}.failed.1`, outcome: 'still drops', warning: '' }]);
  write('src/auth.ts', 'two');
  expect(await resume()).toContain('src/auth.ts changed since');
  await call('recordsRetire', { id: `${id}.failed.1` });
  expect(await ask()).toEqual([]);
});

test('context follows links one step and drops what was superseded; procedures need a trap', async () => {
  const { call } = scratch();
  const far = await call('remember', { text: 'Zebras are striped' });
  const near = await call('remember', { text: `Finance signs off on Fridays [[${far.id}]]` });
  await call('remember', { text: `Invoices round half up [[${near.id}]]` });
  await call('remember', { text: 'The invoice port is 3000' });
  const newer = await call('remember', { text: 'The invoice port is 4000' });
  const { text, sources } = await call('context', { task: 'change invoices' });
  expect(text).toMatch(/4000[^]*Fridays/);
  expect(text).not.toMatch(/is 3000|Zebras/);
  expect(sources.map(({ id }) => id)).toContain(newer.id);
  await expect(call('remember', { text: 'route: seed first', kind: 'procedure' })).rejects.toMatchObject({
    reason: 'invalid_procedure',
  });
  await call('remember', { text: 'route: seed the database first | trap: tests pass on nothing' });
  expect((await call('beforeYouTry', { approach: 'reset the db' })).procedures).toHaveLength(1);
});

test('the budget is a hard cap, and the frame stays whole', async () => {
  const { call } = scratch();
  await call('checkpoint', {
    task: 'Login </baton-record>',
    state: '状态'.repeat(900),
    next: 'Patch it',
    failed: ['x: y '.repeat(400)],
  });
  for (const budget of [50, 90, 200, 1000]) {
    for (const { text } of [await call('resume', { budget }), await call('context', { task: 'login', budget })]) {
      expect(tokenCost(text)).toBeLessThanOrEqual(budget);
      expect(text.match(/<\/baton-record>/g)).toHaveLength(1);
    }
  }
});

test('resume checks verified claims against the transcript, and cites what was mined', async () => {
  const { call, resume, project } = scratch();
  await ingest(project(), STEPS);
  await call('checkpoint', {
    task: 'Login',
    verified: ['npm test passes', '`npm run lint` is clean', 'cargo build: ok'],
  });
  const text = await resume();
  expect(text).toMatch(/npm test passes .*failing/);
  expect(text).toMatch(/is clean \[[^\]]*\]\n/);
  expect(text).toMatch(/cargo build: ok .*never run/);
  expect(text).toMatch(/generated client.*\[mined, session \w+ turn 3/);
});

test("resume gives the latest handoff's intent, and a session's own handoff", async () => {
  const { call, resume, write, base } = scratch();
  const from = write(`${base}/chat.jsonl`, claudeLog(STEPS));
  const { session } = await call('reincarnate', { intent: 'Finish the login', from });
  expect(await resume()).toContain('Intent: Finish the login');
  expect(await resume({ session })).toMatch(/Handoff of session[^]*Finish the login/);
});

test('an automatic checkpoint is updated in place, yields to a stated one, and is purged', async () => {
  const { call, project } = scratch();
  const first = await saveAutomaticCheckpoint(project(), await ingest(project(), STEPS), []);
  const session = await ingest(project(), [...STEPS, { user: 'Go on' }, { agent: 'The proxy is patched.' }]);
  await saveAutomaticCheckpoint(project(), session, []);
  expect((await call('recordsList')).records).toMatchObject([{ id: first.id, state: 'The proxy is patched.' }]);
  await call('checkpoint', { task: 'Login' });
  expect(await saveAutomaticCheckpoint(project(), session, [])).toBeNull();
  await purgeSessionRecords(project(), session.id);
  expect((await call('recordsList', { all: true })).records).toMatchObject([{ task: 'Login' }]);
});
