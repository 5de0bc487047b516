import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';

const STEPS = [
  { user: 'Move the thumbnails to a queue. Never block the upload request.' },
  { agent: 'I will add a worker for the thumbnails.', edit: 'src/thumbs.ts', to: 'export const queue = [];' },
  { agent: 'The thumbnail worker now reads from the queue.' },
];

function fire(box, host, event, payload) {
  const done = box.run(['hook', host, event], { cwd: box.home, input: JSON.stringify(payload) });
  expect([done.status, done.stderr]).toEqual([0, '']);
  return JSON.parse(done.stdout);
}

function withDeadEnd() {
  const box = sandbox();
  box.write('src/thumbs.ts', '');
  box.baton(
    'checkpoint',
    '--task',
    'Thumbnails',
    '--failed',
    'Resizing in the request: it timed out',
    '--file',
    'src/thumbs.ts',
  );
  return box;
}

const checkpoints = (box) =>
  readdirSync(join(box.root, 'continuity/records'), { recursive: true }).filter((name) =>
    /checkpoint.*\.md$/.test(name),
  );

describe('session start', () => {
  const nested = (answer) => answer.hookSpecificOutput.additionalContext;

  it.each([
    ['claude-code', (root) => ({ session_id: 's', cwd: root, source: 'startup' }), nested],
    ['codex', (root) => ({ session_id: 's', cwd: join(root, 'src'), transcript_path: null }), nested],
    ['gemini', (root) => ({ session_id: 's', cwd: root }), nested],
    ['copilot', (root) => ({ sessionId: 's', cwd: root }), (answer) => answer.additionalContext],
    ['cursor', (root) => ({ conversation_id: 's', workspace_roots: [root] }), (answer) => answer.additional_context],
    [
      'antigravity',
      (root) => ({ conversationId: 's', workspacePaths: [root] }),
      (answer) => answer.injectSteps[0].systemMessage.systemMessage,
    ],
  ])('gives %s the resume text in its own shape', (host, payload, textOf) => {
    const box = withDeadEnd();
    expect(textOf(fire(box, host, 'session-start', payload(box.root)))).toMatch(
      /^<baton-record>[^]*Resizing in the request/,
    );
  });

  it("stays within Claude Code's cap", () => {
    const box = sandbox();
    const failures = Array.from({ length: 90 }, (_, n) => [
      '--failed',
      `Approach ${n} with codec c${n}x: ${`fault${n} `.repeat(25)}`,
    ]);
    box.baton('checkpoint', '--task', 'Thumbnails', ...failures.flat());
    const { length } = nested(fire(box, 'claude-code', 'session-start', { cwd: box.root }));
    expect(length).toBeGreaterThan(2000);
    expect(length).toBeLessThan(10_000);
  });

  it("answers Cursor once, when it runs Claude Code's hook as well as its own", () => {
    const box = withDeadEnd();
    const payload = { conversation_id: 's', workspace_roots: [box.root], cursor_version: '3.1' };
    expect(fire(box, 'claude-code', 'session-start', payload)).toHaveProperty('additional_context');
    box.baton('connect', 'cursor');
    expect(fire(box, 'claude-code', 'session-start', payload)).toEqual({});
  });

  it('briefs before a prompt only when the start was missed or the chat was compacted', () => {
    const box = withDeadEnd();
    const transcriptPath = box.write('../transcript.jsonl', '{"type":"CHECKPOINT","content":"{{ CHECKPOINT 0 }}"}\n');
    const briefs = () =>
      'injectSteps' in
      fire(box, 'antigravity', 'prompt', { conversationId: 's', workspacePaths: [box.root], transcriptPath });
    expect([briefs(), briefs()]).toEqual([true, false]);
    box.write(transcriptPath, '{"type":"CHECKPOINT","content":"{{ CHECKPOINT 1 }}"}\n');
    expect([briefs(), briefs()]).toEqual([true, false]);
  });
});

describe('session end and pre-compact', () => {
  const ending = (box, steps = STEPS) => ({
    session_id: 'session-1',
    cwd: box.root,
    transcript_path: box.write('../log.jsonl', claudeLog(steps, { cwd: box.root })),
  });

  it('archive the transcript and write one checkpoint, however often they fire', () => {
    const box = sandbox();
    box.baton('connect', 'claude-code');
    for (const event of ['pre-compact', 'session-end', 'session-end']) fire(box, 'claude-code', event, ending(box));
    expect(checkpoints(box)).toHaveLength(1);
    expect(box.baton('search', 'thumbnail worker').hits[0].source).toBe('log.jsonl');
    const answer = fire(box, 'claude-code', 'session-start', { ...ending(box), source: 'compact' });
    expect(answer.hookSpecificOutput.additionalContext).toContain('Never block the upload request');
  });

  it('write no checkpoint when that is turned off', () => {
    const box = sandbox();
    box.baton('note', 'Started.');
    box.baton('config', 'set', 'autoCheckpoint', 'off');
    fire(box, 'claude-code', 'session-end', ending(box));
    expect([checkpoints(box), box.baton('search', 'thumbnail').hits.length > 0]).toEqual([[], true]);
  });

  it('leave a long transcript to a process that finishes by itself', async () => {
    const box = sandbox();
    box.baton('note', 'Started.');
    fire(
      box,
      'codex',
      'session-end',
      ending(box, [...STEPS, { run: 'cat big.log', output: 'line\n'.repeat(500_000) }]),
    );
    const isRunning = () =>
      execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' }).includes(`--dir=${box.root}`);
    await expect.poll(isRunning, { timeout: 120_000, interval: 200 }).toBe(false);
    expect(checkpoints(box)).toHaveLength(1);
  });

  it('do nothing in a project whose user has not acted', () => {
    const box = sandbox();
    for (const event of ['session-start', 'prompt', 'session-end'])
      expect(fire(box, 'claude-code', event, ending(box))).toEqual({});
    expect([readdirSync(box.root), readdirSync(box.home)]).toEqual([['.git'], []]);
  });
});

describe('the edit hook', () => {
  it("tells each session once about a file's dead ends", () => {
    const box = withDeadEnd();
    const edit = (session_id, file) =>
      fire(box, 'claude-code', 'edit', {
        session_id,
        cwd: box.root,
        tool_name: 'Edit',
        tool_input: { file_path: join(box.root, file) },
      });
    expect(edit('a', 'src/other.ts')).toEqual({});
    expect(edit('a', 'src/thumbs.ts').hookSpecificOutput).toEqual({
      hookEventName: 'PreToolUse',
      additionalContext: expect.stringContaining('Resizing in the request'),
    });
    expect(edit('a', 'src/thumbs.ts')).toEqual({});
    const patch = {
      session_id: 'b',
      cwd: box.root,
      tool_name: 'apply_patch',
      tool_input: { command: '*** Begin Patch\n*** Update File: src/thumbs.ts\n' },
    };
    expect(fire(box, 'codex', 'edit', patch)).toHaveProperty('hookSpecificOutput');
  });
});

describe('a hook never breaks its host', () => {
  it.each(['{ cut', '[]', '{"transcript_path":"README.md"}'])('given %s', (input) => {
    const box = withDeadEnd();
    box.write('README.md', '# No chat');
    const done = box.run(['hook', 'claude-code', 'session-end'], { input });
    expect([done.status, done.stdout]).toEqual([0, '{}\n']);
    expect(done.stderr).toMatch(/^baton: /);
  });

  it('when its standard input is left open', async () => {
    const [status] = await once(withDeadEnd().start(['hook', 'gemini', 'session-start']), 'exit');
    expect(status).toBe(0);
  });
});
