import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadSession } from '../../../extension/store/history/sessions.js';
import { antigravityExport, claudeLog } from '../../support/chats.js';
import { bytesUnder, filesUnder, history, said, talk } from './support.js';

const copies = (h) => bytesUnder(join(h.project().vault, 'copies'));

describe('an export', () => {
  test('made again later extends its session and its raw copy', async () => {
    const h = history();
    const first = await h.add('Tax.md', antigravityExport(talk(1, 2)));
    const again = await h.add('Tax (1).md', antigravityExport(talk(1, 5)));
    expect([first, again]).toMatchObject([
      { sessions: 1, turns: 4 },
      { sessions: 0, turns: 6 },
    ]);
    expect(h.sessions()).toMatchObject([{ id: first.imported[0].id, title: 'Tax', source: 'Tax (1).md' }]);
    expect(h.texts()).toEqual(said(talk(1, 5)));
    expect(h.raw()).toBe(antigravityExport(talk(1, 5)));
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['a title above', (text) => `My notes\n\n${text}`],
    ['other emphasis', (text) => text.replaceAll('*tax*', '_tax_')],
    ['only its start', (text) => text.slice(0, text.lastIndexOf('### User'))],
    ['a cut-off last line', (text) => text.slice(0, -30)],
  ])('saved with %s adds nothing', async (_, change) => {
    const h = history();
    const text = antigravityExport(talk(1, 3)).replaceAll(' tax', ' *tax*');
    await h.add('a.md', text);
    const [before, stored] = [h.sessions(), copies(h)];
    expect(await h.add('b.txt', change(text))).toMatchObject({ sessions: 0, turns: 0, skipped: [] });
    expect([h.sessions(), copies(h)]).toEqual([before, stored]);
  });

  test('cut off at any point never shrinks its session, and is completed by the whole one', async () => {
    const steps = [
      ...talk(1, 3),
      { run: 'npm test -- tax' },
      { view: '/shop/tax.ts' },
      { agent: 'Done.' },
      ...talk(4, 5),
    ];
    const text = antigravityExport(steps);
    const h = history();
    await h.add('first.md', text.slice(0, text.indexOf('tax.ts') + 3));
    await h.add('whole.md', text);
    const whole = h.texts();
    expect(whole).toHaveLength(10);
    for (let end = text.indexOf('step 3'); end < text.length; end += 7) {
      await h.add('cut.md', text.slice(0, end));
      expect(
        h.sessions().map(({ id }) => h.texts(id)),
        `cut at ${end}`,
      ).toEqual([whole]);
    }
  });

  test('made during a reply is completed by the next', async () => {
    const h = history();
    await h.add('a.md', antigravityExport([{ user: 'Fix it' }, { agent: 'Looking.' }]));
    await h.add('b.md', antigravityExport([{ user: 'Fix it' }, { agent: 'Looking.' }, { agent: 'Fixed.' }]));
    expect(h.sessions()).toHaveLength(1);
    expect(h.texts()).toEqual(['Fix it', 'Looking.\n\nFixed.']);
  });

  test.each([
    ['at a prompt', talk(3, 6)],
    ['at a reply', talk(3, 6).slice(1)],
    ['all but one exchange', talk(4, 6)],
  ])('that lost its beginning %s joins on, in either order', async (_, later) => {
    for (const order of [
      [talk(1, 4), later],
      [later, talk(1, 4)],
    ]) {
      const h = history();
      for (const [at, steps] of order.entries()) await h.add(`${at}.md`, antigravityExport(steps));
      expect(h.sessions()).toHaveLength(1);
      expect(h.texts()).toEqual(said(talk(1, 6)));
      const [{ turn }] = (await h.op('search', { query: '"step 6"', role: 'user' })).hits;
      expect(turn).toBe(11);
    }
  });

  test('made after an undo replaces the undone turns, and the old export cannot bring them back', async () => {
    const h = history();
    const redone = [...talk(1, 2), ...talk(3, 3, 'refund')];
    await h.add('a.md', antigravityExport(talk(1, 4)));
    await h.add('b.md', antigravityExport(redone));
    await h.add('a copy.md', antigravityExport(talk(1, 4)));
    expect(h.sessions()).toHaveLength(1);
    expect(h.texts()).toEqual(said(redone));
  });

  test.each([
    [
      'prompt',
      talk(1, 1)
        .slice(0, 1)
        .concat([{ agent: 'Which file?' }]),
    ],
    ['exchange', [...talk(1, 1), ...talk(2, 3, 'refund')]],
  ])('that only shares its first %s with another stays apart, even under the same name', async (_, other) => {
    const h = history();
    await h.add('Chat.md', antigravityExport(talk(1, 3)));
    expect(await h.add('Chat.md', antigravityExport(other))).toMatchObject({ sessions: 1 });
    expect(h.sessions().map(({ id }) => h.texts(id))).toEqual([said(other), said(talk(1, 3))]);
  });

  test('in overlapping stretches, in any order that connects, gives the whole chat once', async () => {
    const stretches = fc.array(fc.tuple(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 10, max: 20 })), {
      minLength: 2,
      maxLength: 4,
    });
    for (const ranges of fc.sample(stretches, { seed: 7, numRuns: 8 })) {
      const h = history();
      for (const [at, [from, to]] of ranges.entries()) await h.add(`${at}.md`, antigravityExport(talk(from, to)));
      const whole = talk(Math.min(...ranges.map(([from]) => from)), Math.max(...ranges.map(([, to]) => to)));
      expect(
        h.sessions().map(({ id }) => h.texts(id)),
        JSON.stringify(ranges),
      ).toEqual([said(whole)]);
    }
  });
});

describe('an Antigravity export and the log of the same chat', () => {
  const log = (steps) =>
    steps
      .map((step, at) => ({
        step_index: at,
        source: step.user ? 'USER_EXPLICIT' : 'MODEL',
        type: step.user ? 'USER_INPUT' : 'PLANNER_RESPONSE',
        status: 'DONE',
        created_at: new Date(Date.UTC(2026, 2, 2, 9, at)).toISOString(),
        content: step.user ? `<USER_REQUEST>\n${step.user}\n</USER_REQUEST>` : step.agent,
      }))
      .map((record) => `${JSON.stringify(record)}\n`)
      .join('');
  const name = 'brain/0b7e6c1a-1111-4222-8333-444455556666/.system_generated/logs/transcript.jsonl';

  test.each(['export', 'log'])(
    'are one session, with the detail of the log, when the %s comes first',
    async (first) => {
      const h = history();
      const steps = [() => h.add('Tax.md', antigravityExport(talk(1, 3))), () => h.add(name, log(talk(1, 2)))];
      for (const step of first === 'export' ? steps : steps.reverse()) await step();
      expect(h.sessions()).toMatchObject([
        { format: 'antigravity-log', turns: 6, startedAt: '2026-03-02T09:00:00.000Z' },
      ]);
      await h.add(name, log(talk(1, 5)));
      expect(h.sessions()).toHaveLength(1);
      expect(h.texts()).toEqual(said(talk(1, 5)));
    },
  );

  test('are not confused with the same words said to another agent', async () => {
    const h = history();
    await h.add('Tax.md', antigravityExport(talk(1, 3)));
    await h.add('claude.jsonl', claudeLog(talk(1, 3)));
    expect(h.sessions()).toHaveLength(2);
  });
});

describe('a log', () => {
  test('that grows a line at a time ends as if it had been read whole', async () => {
    const steps = [
      ...talk(1, 3),
      { run: 'npm test', fails: true, output: 'boom' },
      { edit: 'a.ts', to: 'x' },
      ...talk(4, 5),
    ];
    const text = claudeLog(steps);
    const whole = history();
    await whole.add('s.jsonl', text);
    const [expected] = whole.sessions();
    const { turns } = loadSession(whole.project(), expected.id);

    const h = history();
    const path = h.save('s.jsonl', '');
    for (const piece of text.match(/[^]{1,333}/g)) {
      appendFileSync(path, piece);
      await h.op('importTranscripts', { paths: [path] });
    }
    expect(h.sessions()).toMatchObject([{ id: expected.id, revision: expected.revision }]);
    expect(loadSession(h.project(), expected.id).turns).toEqual(turns);
    expect(h.raw()).toBe(text);
  });

  test('that has grown stores its new bytes and rewrites only its last piece', async () => {
    const h = history();
    const steps = talk(1, 3000);
    const path = h.save('s.jsonl', claudeLog(steps));
    await h.op('importTranscripts', { paths: [path] });
    const [{ id }] = h.sessions();
    const manifest = () => JSON.parse(h.read(join(h.project().vault, 'sessions', id, 'session.json')));
    const [before, stored] = [manifest(), copies(h)];
    const added = claudeLog([...steps, ...talk(1, 1, 'refund')]).slice(claudeLog(steps).length);
    appendFileSync(path, added);
    // With an early piece gone, any reading of the whole session would be refused.
    rmSync(join(h.project().vault, 'sessions', id, before.pieces[0].file));

    expect(await h.op('importTranscripts', { paths: [path] })).toMatchObject({ sessions: 0, turns: 2, skipped: [] });
    expect(before.pieces.length).toBeGreaterThan(3);
    expect(manifest().pieces.slice(0, before.pieces.length - 1)).toEqual(before.pieces.slice(0, -1));
    expect(copies(h) - stored).toBeLessThan(added.length);
    expect((await h.op('search', { query: 'refund' })).hits[0].turn).toBeGreaterThan(6000);
    expect((await h.op('show', { session: id, turn: 6001 })).turns[0].text).toContain('refund');
  });

  test('is not shrunk by an older copy, even one put in its place', async () => {
    const h = history();
    await h.add('s.jsonl', claudeLog(talk(1, 4)));
    await h.add('backup.jsonl', claudeLog(talk(1, 2)));
    await h.add('s.jsonl', claudeLog(talk(1, 1)));
    expect(h.texts()).toEqual(said(talk(1, 4)));
    expect(h.raw()).toBe(claudeLog(talk(1, 4)));
    await h.add('s.jsonl', claudeLog(talk(1, 2)));
    expect(h.texts()).toEqual(said(talk(1, 4)));
  });

  test('that was rewound drops the turns that the user took back', async () => {
    const h = history();
    const redone = claudeLog([...talk(1, 1), ...talk(2, 2, 'refund')], { start: '2026-03-02T10:00:00Z' })
      .split('\n')
      .slice(2)
      .join('\n')
      .replace(/session-1-([23])/g, 'redo-$1');
    await h.add('s.jsonl', claudeLog(talk(1, 5)));
    await h.add('s.jsonl', claudeLog(talk(1, 5)) + redone);
    await h.add('backup.jsonl', claudeLog(talk(1, 5)));
    expect(h.texts()).toEqual(said([...talk(1, 1), ...talk(2, 2, 'refund')]));
    expect((await h.op('search', { query: '"step 5"' })).hits.filter(({ turn }) => turn > 4)).toEqual([]);
  });

  test('with another id is another session, however alike', async () => {
    const h = history();
    await h.add('a.jsonl', claudeLog(talk(1, 3), { id: 'a' }));
    await h.add('b.jsonl', claudeLog(talk(1, 3), { id: 'b', start: '2026-03-03T09:00:00Z' }));
    expect(h.sessions()).toMatchObject([{ hostId: 'b', inherited: null }, { hostId: 'a' }]);
  });

  test('of a fork counts only its own turns as new', async () => {
    const h = history();
    const { imported } = await h.add('a.jsonl', claudeLog(talk(1, 3), { id: 'a' }));
    const fork = await h.add('b.jsonl', claudeLog([...talk(1, 2), ...talk(3, 3, 'refund')], { id: 'b' }));
    expect(fork).toMatchObject({
      sessions: 1,
      turns: 2,
      imported: [{ inherited: { session: imported[0].id, turns: 4 } }],
    });
    expect(h.texts(imported[0].id)).toEqual(said(talk(1, 3)));
  });

  test('of each subagent stays apart from its parent, whose id it bears', async () => {
    const h = history();
    const sidechain = (agent, steps) =>
      claudeLog(steps).replaceAll('"isSidechain":false', `"isSidechain":true,"agentId":"${agent}"`);
    await h.add('session-1.jsonl', claudeLog(talk(1, 2)));
    await h.add('session-1/subagents/agent-a1.jsonl', sidechain('a1', talk(1, 1, 'refund')));
    await h.add('session-1/subagents/agent-b2.jsonl', sidechain('b2', talk(1, 1, 'invoice')));
    expect(h.sessions().filter(({ subagent }) => subagent)).toHaveLength(2);
    expect((await h.op('show', { session: 'session-1' })).turns).toHaveLength(4);
  });

  test('of Gemini and its twin in the older form are one session', async () => {
    const h = history();
    const header = { sessionId: 'g-1', projectHash: 'f00', startTime: '2026-03-02T09:00:00.000Z' };
    const messages = (steps) =>
      steps.map((step, at) => ({
        id: `m${at}`,
        timestamp: new Date(Date.UTC(2026, 2, 2, 9, at)).toISOString(),
        type: step.user ? 'user' : 'gemini',
        content: step.user ?? step.agent,
      }));
    await h.add('session.jsonl', [header, ...messages(talk(1, 3))].map((line) => `${JSON.stringify(line)}\n`).join(''));
    await h.add('session.json', JSON.stringify({ ...header, messages: messages(talk(1, 2)) }, null, 2));
    expect(h.sessions()).toMatchObject([{ format: 'gemini-log', turns: 6 }]);

    // That form is rewritten whole, and only its latest bytes are kept.
    for (const last of [4, 5])
      await h.add('session.json', JSON.stringify({ ...header, messages: messages(talk(1, last)) }));
    expect(h.texts()).toEqual(said(talk(1, 5)));
    expect(filesUnder(join(h.project().vault, 'copies'))).toHaveLength(2);
  });

  test('outlives its file, and keeps its id wherever it is imported', async () => {
    const h = history();
    const path = h.save('s.jsonl', claudeLog(talk(1, 2)));
    const { imported } = await h.op('importTranscripts', { paths: [path] });
    rmSync(path);
    h.git('clean', '-fdxq');
    expect(h.raw()).toBe(claudeLog(talk(1, 2)));
    expect((await h.op('search', { query: 'rounds' })).hits[0].session).toBe(imported[0].id);
    expect((await history().add('other.jsonl', claudeLog(talk(1, 4)))).imported[0].id).toBe(imported[0].id);
  });
});
