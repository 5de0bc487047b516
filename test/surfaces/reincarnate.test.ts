import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { antigravityExport, claudeLog } from '../support/chats.js';
import { BATON, sandbox } from '../support/sandbox.js';

const STEPS = [
  { user: 'Speed up the invoice export. Never change the public API.' },
  { agent: 'I will stream the rows instead of buffering them.', run: 'npm test' },
  { user: 'The totals are off by one cent now.' },
  { agent: 'The rounding happened per row. It now happens once, on the total.' },
  { user: 'Good. What about the zeppelin report?' },
  { agent: 'It still buffers all of its rows.' },
];
const WAKE_UP = ['continuity/REINCARNATION_GAMEPLAN.md', 'continuity/BRIEFING.md', 'continuity/CURRENT_PULSE.md'];
const RECORDER = 'continuity/LAST_SESSION_FLIGHT_RECORDER.md';

const exported = (box, steps = STEPS, name = 'chat.md') =>
  box.write(join(box.home, 'Downloads', name), antigravityExport(steps));
const logged = (box, id, options = {}, steps = STEPS) =>
  box.write(
    join(box.home, '.claude/projects', box.root.replace(/[^a-z0-9]/gi, '-'), `${id}.jsonl`),
    claudeLog(steps, { id, cwd: box.root, ...options }),
  );
const handoffFiles = (box) => ['HANDOFF.md', ...WAKE_UP, RECORDER].map(box.read);
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

describe('reincarnate', () => {
  it('writes the wake-up files, the raw copies and the engram, and git sees none of them', () => {
    const box = sandbox();
    box.write('AGENTS.md', 'Be brief.');
    const from = exported(box);
    const intent = '1. Stream the *zeppelin* report.\n2. Leave `$HOME` & <b>the rest</b> alone.';
    const result = box.baton('reincarnate', intent, '--from', from);

    expect(result.wakeUp).toEqual(WAKE_UP);
    expect(box.read(WAKE_UP[0])).toContain(intent);
    expect(box.read(WAKE_UP[1])).toContain('Speed up the invoice export');
    expect(box.read(WAKE_UP[2])).toContain('It still buffers all of its rows.');
    expect(box.read(WAKE_UP[2])).not.toContain('Speed up the invoice export');
    expect(box.read('HANDOFF.md')).toMatch(/1\. AGENTS\.md.*\n2\. .*GAMEPLAN.*\n3\. .*BRIEFING.*\n4\. .*PULSE/);
    expect(result.prompt.endsWith(intent)).toBe(true);
    for (const raw of [RECORDER, result.archive]) {
      expect(box.read(raw)).toBe(box.read(from));
      expect(statSync(join(box.root, raw)).mode & 0o777).toBe(0o600);
    }
    expect(box.exists('history/session_engram.db')).toBe(true);
    expect(box.baton('search', 'zeppelin').hits[0]).toMatchObject({
      session: result.session,
      turn: 5,
      source: 'chat.md',
    });
    expect(box.git('status', '--short')).toBe('?? AGENTS.md\n');
  });

  it('archives a log as it is, and renders its recorder', () => {
    const box = sandbox();
    const log = logged(box, 'one');
    const { archive } = box.baton('reincarnate', 'Go on.');
    expect(archive).toMatch(/^archive\/raw\/session_[\d_-]+\.jsonl$/);
    expect(box.read(archive)).toBe(box.read(log));
    expect(box.read(RECORDER)).toMatch(/## Turn 2: assistant[^]*stream the rows[^]*\$ npm test/);
  });

  it.each([200, 1000, 4000])('keeps within %i tokens, cutting a huge turn in the middle', (budget) => {
    const box = sandbox();
    const from = exported(box, [
      ...STEPS,
      { user: 'Show it all.' },
      { agent: `Opening words. ${'行 row 🎈 '.repeat(80_000)}Closing words.` },
    ]);
    const { tokens, session } = box.baton('reincarnate', 'Go on.', '--from', from, '--budget', String(budget));
    expect(tokens).toBeLessThanOrEqual(budget);
    expect(Buffer.byteLength(WAKE_UP.map(box.read).join('\n'))).toBeLessThanOrEqual(4 * budget);
    if (budget >= 1000)
      expect(box.read(WAKE_UP[2])).toMatch(new RegExp(`Opening[^]*show ${session} --turn 8[^]*words\\.\\n$`));
  });

  it('adds nothing on a rerun, and extends the session when the chat has grown', () => {
    const box = sandbox();
    const first = box.baton('reincarnate', 'Go on.', '--from', exported(box));
    const files = filesUnder(box.root).sort();
    expect(box.baton('reincarnate', 'Go on.', '--from', exported(box))).toEqual(first);
    const from = exported(box, [...STEPS, { user: 'Then stream it.' }]);
    expect(box.baton('reincarnate', 'Go on.', '--from', from)).toMatchObject({ session: first.session, turns: 7 });
    expect(filesUnder(box.root).sort()).toEqual(files);
    expect(box.read(first.archive)).toBe(box.read(from));
    expect(box.baton('search', 'zeppelin').hits.filter(({ turn }) => turn === 5)).toHaveLength(1);
  });

  it("keeps one agent's handoff when another hands off, and after git clean", () => {
    const box = sandbox();
    const first = box.baton('reincarnate', 'Stream the report.', '--from', exported(box));
    const other = [{ user: 'Translate the login page.' }, { agent: 'The login page is in French now.' }];
    box.baton('reincarnate', 'Translate the footer.', '--from', exported(box, other, 'other.md'));
    expect(box.read(WAKE_UP[0])).toContain('Translate the footer.');
    expect(box.read(/read (\S+) instead/.exec(first.prompt)[1])).toContain('Stream the report.');

    rmSync(join(box.home, 'Downloads'), { recursive: true });
    box.git('clean', '-fdx');
    expect(readdirSync(box.root)).toEqual(['.git']);
    expect(box.baton('resume', '--session', first.session).text).toContain('Stream the report.');
    expect(box.baton('search', 'zeppelin').hits[0].session).toBe(first.session);
    box.baton('reincarnate', 'Again.', '--session', first.session);
    expect(box.read(RECORDER)).toBe(antigravityExport(STEPS));
  });

  it('leaves a secret in the raw copies alone', () => {
    const box = sandbox();
    const secret = ['ghp', 'k9Lm'.repeat(9)].join('_');
    const from = exported(box, [
      { user: `Deploy with ${secret}` },
      { agent: `Using ${secret}.`, run: `deploy --key ${secret}` },
    ]);
    const result = box.baton('reincarnate', `Rotate ${secret}`, '--from', from, '--inline');
    const holding = [...filesUnder(box.root), ...filesUnder(join(box.home, '.local'))].filter((file) =>
      readFileSync(file, 'latin1').toLowerCase().includes(secret.slice(4).toLowerCase()),
    );
    expect(holding.filter((file) => file.startsWith(box.root)).sort()).toEqual(
      [result.archive, RECORDER].map((path) => join(box.root, path)),
    );
    expect(holding.filter((file) => /handoffs|records/.test(file))).toEqual([]);
    expect(JSON.stringify(result)).not.toContain(secret);
  });

  it("harms none of the project's own files, and hides none from git", () => {
    const box = sandbox();
    const own = ['HANDOFF.md', 'archive/raw/session_old.md', WAKE_UP[2], RECORDER, 'history/notes.md'];
    for (const path of own) box.write(path, 'ours');
    const result = box.baton('reincarnate', 'Go on.', '--from', exported(box));
    expect(own.map(box.read)).toEqual(own.map(() => 'ours'));
    expect([result.handoff, result.wakeUp[2]]).toEqual(['continuity/HANDOFF.md', 'continuity/CURRENT_PULSE.baton.md']);
    expect(box.git('ls-files', '--others', '--exclude-standard').trim().split('\n').sort()).toEqual(own.sort());
  });

  it('moves everything under one folder on request', () => {
    const box = sandbox({ name: 'mój projekt' });
    box.baton('config', 'set', 'folder', '.baton');
    expect(box.baton('reincarnate', 'Go on.', '--from', exported(box)).wakeUp[1]).toBe('.baton/continuity/BRIEFING.md');
    expect(readdirSync(box.root).sort()).toEqual(['.baton', '.baton.json', '.git']);
  });

  it("does not take its own prompt for the next user's words", () => {
    const box = sandbox();
    const { prompt } = box.baton('reincarnate', 'Stream the report.', '--from', exported(box), '--inline');
    expect(prompt).toContain('It still buffers all of its rows.');
    const next = exported(box, [{ user: prompt }, { agent: 'Reading.' }], 'next.md');
    expect(box.baton('inspect', next).sessions[0].turns[0].text).toBe('Stream the report.');
  });
});

describe('the transcript that it takes', () => {
  it("is this project's newest, never an export that points elsewhere", () => {
    const box = sandbox();
    utimesSync(logged(box, 'old'), 1000, 1000);
    const ours = exported(
      box,
      [{ user: 'Tidy the cart.', view: `${box.root}/app/(shop)/cart.ts` }, { agent: 'Done.' }],
      'ours',
    );
    utimesSync(ours, 2000, 2000);
    exported(box, [{ user: 'Other work.', view: '/elsewhere/a.ts' }, { agent: 'Done.' }], 'theirs.md');
    expect(box.baton('reincarnate', 'Go on.').source).toBe('ours');
  });

  it('must be named when several agents are at work', () => {
    const box = sandbox();
    const start = new Date(Date.now() + 600_000).toISOString();
    logged(box, 'one', { start });
    logged(box, 'two', { start }, [{ user: 'Translate the login page.' }, { agent: 'Done.' }]);
    expect(box.refused('reincarnate', 'Go on.')).toMatchObject({
      reason: 'several_sessions',
      message: expect.stringContaining('two.jsonl'),
    });
    expect(box.baton('reincarnate', 'Go on.', '--session', 'two').source).toBe('two.jsonl');
  });
});

describe('bad input', () => {
  it('names an export that it only offers, and writes nothing', () => {
    const box = sandbox();
    exported(box);
    expect(box.refused('reincarnate', 'Go on.')).toMatchObject({
      reason: 'no_transcript',
      message: expect.stringContaining('chat.md'),
    });
    expect([readdirSync(box.root), readdirSync(box.home)]).toEqual([['.git'], ['Downloads']]);
  });

  it('is refused by its cause, and the previous handoff stays whole', () => {
    const box = sandbox();
    const from = exported(box);
    box.baton('reincarnate', 'First.', '--from', from);
    const before = handoffFiles(box);
    const reasonFor = (...args) => box.refused('reincarnate', ...args).reason;
    expect(reasonFor('Go on.', '--from', 'missing.md')).toBe('not_found');
    expect(reasonFor('Go on.', '--from', box.write('../empty.md', ''))).toBe('empty_transcript');
    expect(reasonFor('Go on.', '--from', box.write('../notes.md', '# Notes\n\nBuy milk.\n'))).toBe('not_a_transcript');
    expect(reasonFor(' ', '--from', from)).toBe('invalid_input');
    expect(reasonFor('Go on.', '--from', from, '--budget', 'lots')).toBe('invalid_input');
    expect(reasonFor('word '.repeat(5000), '--from', from)).toBe('budget_too_small');
    expect(handoffFiles(box)).toEqual(before);
  });

  // Root may write anywhere, so the failure is made at the call that opens the last file's draft.
  it.each([
    ['EACCES', 'permission_denied'],
    ['EROFS', 'permission_denied'],
    ['ENOSPC', 'disk_full'],
  ])('keeps the previous handoff when a write fails with %s', (code, reason) => {
    const box = sandbox();
    box.baton('reincarnate', 'First.', '--from', exported(box));
    const before = handoffFiles(box);
    const fault = box.write(
      '../fault.cjs',
      `const fs = require('fs'), open = fs.openSync;
       fs.openSync = (path, ...rest) => {
         if (String(path).includes('.HANDOFF.md.')) throw Object.assign(new Error('no'), { code: '${code}' });
         return open(path, ...rest);
       };
       require('module').syncBuiltinESMExports();`,
    );
    const from = exported(box, [...STEPS, { user: 'More.' }]);
    const args = ['--require', fault, BATON, 'reincarnate', 'Second.', '--from', from, '--json'];
    const done = spawnSync(process.execPath, args, { cwd: box.root, env: box.env, encoding: 'utf8' });
    expect(JSON.parse(done.stdout)).toMatchObject({ reason, message: expect.stringContaining('HANDOFF.md') });
    expect(handoffFiles(box)).toEqual(before);
    expect(filesUnder(box.root).filter((file) => file.endsWith('.baton-tmp'))).toEqual([]);
  });
});
