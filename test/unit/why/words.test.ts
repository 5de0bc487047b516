import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { SessionBuilder } from '../../../extension/core/transcript/session-builder.js';
import { explainEdits } from '../../../extension/core/why/edit.js';
import { hoverMarkdown } from '../../../extension/core/why/hover.js';
import { inFewWords } from '../../../extension/core/why/labels.js';

/** The last edit of `path`, explained. */
function explained(steps, path = 'src/queue.ts') {
  const builder = new SessionBuilder('claude-code-log');
  for (const { user, agent, run, edit, to = 'worker.drain();' } of steps) {
    if (user) builder.prompt(user);
    if (agent) builder.say(agent);
    if (run) builder.command({ command: run, status: 'ok' });
    if (edit) builder.edit({ path: edit, certain: true, written: to });
  }
  const { session } = builder;
  return explainEdits({ ...session, id: 's' }, path, [session.turns.length]).at(-1);
}

const ASKED = 'Jobs pile up overnight. Make the queue keep up.';
const EDIT = { edit: 'src/queue.ts' };

describe('the request', () => {
  const after = (reply) => explained([{ user: ASKED }, { agent: 'Shall I?' }, { user: reply }, EDIT]).request;

  test.each([
    'yes',
    'Go ahead.',
    'ok, do it',
    'continue',
    'sounds good, thanks',
    'option 2',
    'sí',
    '继续',
    'Yes, go ahead, and commit after each step',
  ])('behind “%s” is the one before', (reply) =>
    expect(after(reply)).toEqual({ text: ASKED, turn: 1, approval: reply }),
  );

  test.each([
    'Add retries',
    'fix the typo',
    'no, use a cron job',
    'ok, now rename the worker pool',
    'fix it by sharding the table',
  ])('“%s” stands for itself', (reply) => expect(after(reply)).toEqual({ text: reply, turn: 3, approval: null }));

  test('leaves out a log that was pasted with it', () => {
    const log = Array.from({ length: 40 }, (_, n) => `2026-03-02 09:00:${n} INFO polled`).join('\n');
    expect(explained([{ user: `${ASKED}\n\n${log}` }, EDIT]).request.text).toBe(ASKED);
  });
});

describe('the reason', () => {
  const CAUSE = 'The root cause is that one slow job blocks the only worker.';
  const reason = (...steps) => explained([{ user: ASKED }, ...steps]).reason;

  test('is the diagnosis, not the narration nearer to the edit', () => {
    expect(reason({ agent: CAUSE }, { run: 'cat src/queue.ts' }, { agent: 'Now let me update it:' }, EDIT)).toBe(CAUSE);
  });

  test('is none where the agent only narrates or reports on a build', () => {
    expect(
      reason({ agent: 'Let me read the queue configuration and its worker settings. Builds clean.' }, EDIT, {
        agent: 'Done!',
      }),
    ).toBeNull();
  });

  test('is each file’s own in a turn that edits several', () => {
    const forMail = 'Receipts go out in batches because the provider throttles single sends.';
    const steps = [{ user: ASKED }, { agent: forMail }, { edit: 'src/mail.ts' }, { agent: CAUSE }, EDIT];
    expect([explained(steps, 'src/mail.ts').reason, explained(steps).reason]).toEqual([forMail, CAUSE]);
  });

  test('comes from the summary, or from the proposal that was approved, when nothing leads up to the edit', () => {
    const summary =
      '- `mail.ts`: batches receipts to spare the provider\n- `queue.ts`: drains in parallel lanes overnight';
    expect(reason({ edit: 'src/mail.ts' }, EDIT, { agent: summary })).toBe(
      'queue.ts: drains in parallel lanes overnight',
    );
    expect(reason({ agent: `${CAUSE} Shall I add more?` }, { user: 'yes' }, EDIT)).toBe(CAUSE);
  });
});

describe('in the editor', () => {
  const change = { at: '2026-03-02T09:00:00Z', certain: true, title: 'Queue', request: { text: ASKED }, reason: null };

  test('a lens has a few whole words, and says when they are inferred', () => {
    expect(inFewWords({ ...change, reason: 'word '.repeat(40) })).toBe(`${'word '.repeat(11).trim()}…`);
    expect(inFewWords({ ...change, certain: false })).toBe(`(likely) ${ASKED.slice(0, -1)}`);
  });

  test('a hover keeps transcript text as text', () => {
    const hostile = '[x](command:quit) ![y](https://example.invalid/y) <img src=z> www.example.invalid\n# `big`';
    const html = marked.parse(hoverMarkdown({ ...change, request: { text: hostile }, reason: hostile }, 'en'));
    expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['p', 'strong']));
    expect(html).toContain('[x](command:quit)');
  });
});
