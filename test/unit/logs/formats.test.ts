import { describe, expect, test } from 'vitest';
import { withoutBatonText } from '../../../extension/core/transcript/injected.js';
import { readTranscriptFile, readTranscriptText } from '../../../extension/store/transcripts/read.js';
import {
  asked,
  claude,
  claudeReply,
  event,
  item,
  jsonl,
  read,
  request,
  result,
  use,
  said,
  samples,
  save,
  text,
  texts,
} from './samples.js';

const FAILED_TEST = { command: 'npm test', status: 'failed', output: expect.stringContaining('2 failed') };
const CART_EDIT = { path: expect.stringMatching(/cart\.ts$/), replaced: 'a', written: 'b', certain: true };

test("Baton's frames are removed, and a mere mention of one is not", () => {
  expect(withoutBatonText('<baton-record>a</baton-record>Hi <baton-handoff id="1">b</baton-handoff>')).toBe('Hi');
  expect(withoutBatonText('What is <baton-record>?')).toBe('What is <baton-record>?');
});

describe('Claude Code', () => {
  test('prompts are what was typed, without the rewound branch', async () => {
    const session = await read(samples.claudeCode);
    expect(texts(session)).toEqual([
      'user: Fix the café cart',
      'assistant: Looking.',
      'user: Keep the API',
      'assistant: Kept.',
      'user: /goal Use cents',
      'assistant: Cents.',
      'user: Thanks',
    ]);
    expect(session).toMatchObject({
      hostId: 's1',
      title: 'Cart totals',
      cwd: '/shop',
      branch: 'main',
      model: 'claude-sonnet-4-5',
      contextTokens: 3000,
    });
    expect(session.compactions).toMatchObject([{ turn: 5, summary: 'We chose cents.', tokensBefore: 150_000 }]);
  });

  test('results count for their calls, in the order of the calls', async () => {
    const { turns } = await read(samples.claudeCode);
    expect(turns[1]).toMatchObject({
      edits: [
        { ...CART_EDIT, at: 8, step: 0 },
        { replaced: 'c', written: '', step: 1 },
      ],
      commands: [
        { ...FAILED_TEST, output: 'Exit code 1\n2 failed', step: 2 },
        { command: 'npm run build', status: 'ok', step: 4 },
      ],
      errors: [{ tool: 'Write', message: '/shop/tax.ts: Read it first', step: 3 }],
      toolOutput: { MultiEdit: 7 },
      contextTokens: 1000,
    });
    expect(turns[3]).toMatchObject({
      interrupted: true,
      commands: [{ status: 'rejected', output: 'The user declined: not yet' }],
    });
    expect(turns[5]).toMatchObject({
      todos: [{ text: 'Round totals', status: 'done' }],
      errors: [{ message: 'API Error: 529' }],
    });
  });

  test('a Write over a file keeps the text that it replaced', async () => {
    const { turns } = await read([
      claudeReply('a', null, [use('w', 'Write', { file_path: 'cart.ts', content: 'b' })]),
      claude('b', 'a', 'user', result('w', 'Updated'), { toolUseResult: { originalFile: 'a' } }),
    ]);
    expect(turns[0].edits).toMatchObject([CART_EDIT]);
  });

  test("a subagent's own file names its parent", async () => {
    const session = await read([claude('a', null, 'user', 'Search', { isSidechain: true, agentId: '7' })]);
    expect(session).toMatchObject({ subagent: true, hostId: 'agent-7', parentHostId: 's1' });
  });

  test('a resumed session is one chat, and a record written twice counts once', async () => {
    const start = [claude('a', null, 'user', 'One'), claudeReply('b', 'a', [text('Two')])];
    const session = await read([...start, ...start, claude('c', 'b', 'user', 'Three', { sessionId: 's2' })]);
    expect(texts(session)).toEqual(['user: One', 'assistant: Two', 'user: Three']);
    expect(session).toMatchObject({ hostId: 's2', parentHostId: 's1' });
  });
});

describe('Codex', () => {
  test('each message counts once, and a rollback removes its turn', async () => {
    const session = await read(samples.codex);
    expect(texts(session)).toEqual([
      'user: Fix the cart',
      'assistant: Looking.',
      'user: Go on',
      'assistant: ',
      'user: Use cents',
      'assistant: Cents.',
    ]);
    expect(session).toMatchObject({
      hostId: 'x1',
      branch: 'main',
      model: 'gpt-5.4',
      contextTokens: 8000,
      contextWindow: 258_400,
    });
    expect(session.compactions).toMatchObject([{ turn: 5, summary: null, tokensBefore: 50_000 }]);
    expect(session.turns[3].interrupted).toBe(true);
  });

  test('a poll settles its command, and only the patch that applied is an edit', async () => {
    expect((await read(samples.codex)).turns[1]).toMatchObject({
      commands: [FAILED_TEST, { command: 'cat log', status: 'ok' }],
      edits: [CART_EDIT, { written: 'c' }, { path: 'tax.ts', written: 'x\ny' }, { path: 'old.ts', deleted: true }],
      errors: [{ tool: 'apply_patch' }],
      todos: [{ text: 'Round', status: 'in_progress' }],
    });
  });

  test('a paginated log', async () => {
    const done = (type, more) => event('item_completed', { item: { type, ...more } });
    const session = await read([
      said('user', 'Injected in a new way'),
      said('user', 'Fix the cart'),
      done('UserMessage', { content: [text('Fix the cart')] }),
      done('AgentMessage', { content: [{ type: 'Text', text: 'Looking.' }] }),
      said('assistant', 'Looking.'),
      done('CommandExecution', {
        id: '1',
        command: ['zsh', '-lc', 'npm test'],
        exit_code: 1,
        aggregated_output: '2 failed',
      }),
      done('FileChange', {
        id: '2',
        status: 'completed',
        changes: { '/cart.ts': { type: 'update', unified_diff: '@@ -1 +1 @@\n-a\n+b' } },
      }),
    ]);
    expect(texts(session)).toEqual(['user: Fix the cart', 'assistant: Looking.']);
    expect(session.turns[1]).toMatchObject({ commands: [FAILED_TEST], edits: [CART_EDIT] });
  });

  test('a log without envelopes', async () => {
    const items = [
      said('user', '# AGENTS.md instructions'),
      said('user', 'Hi'),
      item('reasoning'),
      said('assistant', 'Hello'),
    ];
    const session = await read([
      { id: 'old', timestamp: '', instructions: null },
      ...items.map(({ payload }) => payload),
    ]);
    expect([session.hostId, ...texts(session)]).toEqual(['old', 'user: Hi', 'assistant: Hello']);
  });

  test("a forked subagent leaves out its parent's turns", async () => {
    const id = (time) => `0190000${time}-0000-7000-8000-000000000000`;
    const session = await read([
      { type: 'session_meta', payload: { id: id(5), forked_from_id: id(1), source: { subagent: 'review' } } },
      { type: 'session_meta', payload: { id: id(1) } },
      ...[
        event('task_started', { turn_id: id(2) }),
        ...asked('Build it'),
        event('task_started', { turn_id: id(6) }),
        ...asked('Review it'),
      ],
    ]);
    expect(texts(session)).toEqual(['user: Review it']);
    expect(session).toMatchObject({ subagent: true, hostId: id(5), parentHostId: id(1) });
  });
});

describe('Antigravity', () => {
  test('rewinds, results by position, and arguments encoded twice', async () => {
    const path = save('brain/chat-9/.system_generated/logs/transcript.jsonl', jsonl(samples.antigravity));
    const [session] = (await readTranscriptFile(path)).sessions;
    expect(texts(session)).toEqual([
      'user: Fix the cart',
      'assistant: Looking.',
      'user: Go on',
      'assistant: ',
      'user: Use cents',
      'assistant: Cents.',
    ]);
    expect(session).toMatchObject({
      hostId: 'chat-9',
      title: 'Cart totals',
      cwd: 'c:\\shop',
      model: 'Gemini 3.1 Pro (High)',
      contextTokens: 1000,
    });
    expect(session.compactions).toMatchObject([{ turn: 5, summary: 'We chose cents.' }]);
    expect(session.turns[1]).toMatchObject({
      commands: [FAILED_TEST],
      edits: [{ path: 'c:\\shop\\tax.ts', written: 'one\ntwo', certain: true }],
      errors: [{ message: '/shop/no.ts: No match' }],
      todos: [
        { text: 'Read', status: 'done' },
        { text: 'Round', status: 'in_progress' },
      ],
    });
    expect(session.turns[3]).toMatchObject({ edits: [], commands: [{ command: 'npm run build', status: 'ok' }] });
  });

  test('outside its folder, another first prompt starts another chat', async () => {
    const { sessions } = await readTranscriptText(jsonl([request(0, 'One'), request(0, 'One'), request(0, 'Two')]));
    expect(sessions.map(texts)).toEqual([['user: One'], ['user: Two']]);
  });
});

test('Gemini: messages are replaced and rewound, but outlast a compaction', async () => {
  const session = await read(samples.gemini);
  expect(texts(session)).toEqual([
    'user: Fix the cart',
    'assistant: Looking.',
    'user: /shop/cart.ts is wrong',
    'assistant: Fixed.',
  ]);
  expect(session).toMatchObject({
    hostId: 'g1',
    title: 'Cart totals',
    contextTokens: 900,
    compactions: [{ turn: 2, tokensBefore: 5000 }],
  });
  expect(session.turns[1]).toMatchObject({
    commands: [FAILED_TEST],
    edits: [CART_EDIT],
    errors: [{ tool: 'write_file' }],
  });
});

describe('Copilot', () => {
  test('a mutation log is replayed', async () => {
    const session = await read(samples.copilot);
    expect(texts(session)).toEqual(['user: Fix the cart', 'assistant: Looking at `cart.ts`.\n\nFixed.']);
    expect(session).toMatchObject({
      hostId: 'v1',
      contextTokens: 7000,
      contextWindow: 64_000,
      compactions: [{ summary: 'Cart' }],
    });
    expect(session.turns[1]).toMatchObject({
      timestamp: '2026-02-02T02:40:00.000Z',
      edits: [{ ...CART_EDIT, path: 'c:/shop/cart.ts' }],
      commands: [FAILED_TEST, { command: 'git push', status: 'rejected' }],
      errors: [{ message: 'Network lost' }],
    });
  });

  test('a mutation cannot reach a prototype or stretch a list', async () => {
    const paths = [
      ['__proto__', 'polluted'],
      ['constructor', 'prototype', 'polluted'],
      ['requests', 4e9],
      ['requests', 'length'],
    ];
    const { problems } = await readTranscriptText(
      jsonl([...samples.copilot, ...paths.map((k) => ({ kind: 1, k, v: 1 }))]),
    );
    expect({}.polluted).toBeUndefined();
    expect(problems).toEqual(['Skipped 4 records of unknown kind.']);
  });

  test('an event stream', async () => {
    const session = await read(samples.copilotEvents);
    expect(texts(session)).toEqual([
      'user: Fix the cart',
      'assistant: Looking.',
      'user: Go on',
      'assistant: ',
      'user: Stop',
    ]);
    expect(session).toMatchObject({
      hostId: 'h1',
      cwd: '/shop',
      compactions: [{ summary: 'Cart', tokensBefore: 90_000 }],
    });
    expect(session.turns[1]).toMatchObject({ commands: [FAILED_TEST], edits: [CART_EDIT] });
  });
});

test('Cursor: a call is an edit unless a result says that it failed', async () => {
  const [session] = (await readTranscriptFile(save('agent-transcripts/p/subagents/k.jsonl', jsonl(samples.cursor))))
    .sessions;
  expect(texts(session)).toEqual(['user: Fix the cart', 'assistant: Looking.', 'user: Go on', 'assistant: ']);
  expect(session).toMatchObject({ hostId: 'k', parentHostId: 'p', subagent: true });
  expect(session.turns[1]).toMatchObject({
    edits: [CART_EDIT],
    commands: [{ status: 'unknown' }],
    errors: [{ message: 'tax.ts: Disk full' }],
  });
  expect(session.turns[3].interrupted).toBe(true);
});

test('ChatGPT: the current branch, without tools or citation marks', async () => {
  const session = await read(samples.chatgpt);
  expect(texts(session)).toEqual(['user: Fix {the} "cart"', 'assistant: Cents【note】.']);
  expect(session.turns[0].timestamp).toBe('2026-02-02T02:40:00.500Z');
});

test('Claude.ai: the current branch, from blocks before text', async () => {
  expect(texts(await read(samples.claudeAi))).toEqual(['user: Fix the cart', 'assistant: Cents.']);
});
