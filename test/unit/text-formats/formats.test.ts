import { expect, test } from 'vitest';
import { fixture, read } from './fixtures.js';

const session = (name) => read(fixture(name)).sessions[0];
const texts = ({ turns }) => turns.map((turn) => turn.text);
const todos = [
  { text: 'Round once', status: 'done' },
  { text: 'Ship', status: 'pending' },
];
const rounding = { certain: true, written: 'round(sum)', replaced: 'floor(sum)' };

test('Antigravity: actions under a prompt are the agent’s, and a cut-off fence hides no heading', () => {
  const { sessions, problems } = read(fixture('antigravity.md'));
  const [prompt, work, next] = sessions[0].turns;
  expect([prompt.text, next.text, sessions[0].turns.length]).toEqual(['Fix the cart total.', 'Go on.', 4]);
  expect(work.text).toContain('### Result\n\nThe rounding is in [tax.ts](file:///c:/work/my%20shop/src/tax.ts) now.');
  expect(work.commands).toMatchObject([
    { command: 'git commit -m "Round once\n\n# not per `line`"', status: 'unknown' },
    { command: 'rm -rf dist', status: 'rejected' },
  ]);
  expect(work.viewed).toEqual(['c:/work/my shop', 'c:/work/my shop/src/(shop)/cart.ts']);
  expect(work.edits).toMatchObject([{ path: 'c:/work/my shop/src/(shop)/cart.ts', certain: false, step: 0 }]);
  expect([work.unnamedEdits, sessions[0].cwd, sessions[0].hostId]).toEqual([2, 'c:/work/my shop', null]);
  expect(problems).toEqual(['Skipped unknown action lines: 1.']);
});

test('Antigravity: an edit with no view before it goes to the file that the summary links', () => {
  const text = fixture('windsurf.md').replace('Added.', 'See [a](file:///p/a.ts) and [b](file:///p/b.ts).');
  expect(read(text).sessions[0].turns[1].edits).toMatchObject([{ path: '/p/a.ts', certain: false }]);
});

test('Antigravity: an export quoted in a fence stays part of the prompt', () => {
  const quoted = `\`\`\`\n${fixture('windsurf.md')}\`\`\``;
  const { sessions } = read(`# Chat Conversation\n\n### User Input\n\n${quoted}\n\n### Planner Response\n\nSeen.`);
  expect(sessions.map(texts)).toEqual([[quoted, 'Seen.']]);
});

test('Antigravity: a cut-off action is not the user’s words', () => {
  const text = fixture('windsurf.md');
  expect(texts(read(text.slice(0, text.indexOf('todo list'))).sessions[0])[0]).toBe('Add a footer.');
});

test('Windsurf: the indented heading of 2025 and the role lines of 2024', () => {
  expect(texts(session('windsurf.md'))).toEqual(['Add a footer.', 'Added.']);
  const old = session('codeium-2024.md');
  expect(texts(old)).toEqual(['Why does the loop skip one?', 'It starts at 1.']);
  expect(old.turns[0].timestamp).toBe(new Date(2024, 5, 3, 18, 5).toISOString());
});

test('Cursor: only a rule with a role splits', () => {
  expect(session('cursor.md').title).toBe('Cart totals');
  expect(texts(session('cursor.md'))).toEqual(['Two things.\n\n---\n\n**Second** thing.', 'Looking.\n\nBoth done.']);
});

test('SpecStory: tools, quoted tags, injected text and sidechains', () => {
  expect(session('specstory.md')).toMatchObject({
    hostId: '11111111-2222-3333-4444-555555555555',
    title: null,
    model: 'model-a',
    turns: [
      { text: 'Fix the cart total.', timestamp: '2026-02-01T10:00:06.500Z' },
      {
        text: 'Testing first.',
        interrupted: true,
        commands: [{ command: 'npm test', status: 'failed' }],
        edits: [
          { path: 'src/cart.ts', ...rounding },
          { path: '/shop/src/tax.ts', written: 'export const rate = 2;' },
        ],
      },
    ],
  });
});

test('SpecStory of 2025: empty roles and tools without tags', () => {
  expect(session('specstory-2025.md')).toMatchObject({
    title: 'Cart totals',
    turns: [
      { text: 'Run the tests.', timestamp: '2025-10-01T23:30:00.000Z' },
      {
        text: 'Running.',
        viewed: ['shop/__init__.py'],
        commands: [{ command: 'pytest', output: '2 passed' }],
        edits: [{ path: 'shop/cart.py', written: 'new', replaced: 'old' }],
      },
    ],
  });
});

test('Claude Code: wrapped lines, statuses, todos and lines that are no prompt', () => {
  expect(session('claude-code.txt')).toMatchObject({
    title: 'Cart',
    cwd: '/work/shop',
    compactions: [{ turn: 0 }],
    turns: [
      { text: 'Fix the cart total, and while you are at it please look at how the tax gets rounded' },
      {
        text: 'The page calls total(\ntwice.',
        todos,
        edits: [{ path: '/work/shop/src/features/checkout/summary/components/totals/rounding/cart.ts', ...rounding }],
        commands: [
          { command: 'npm test', status: 'failed' },
          { command: 'git status', status: 'ok', output: 'clean' },
          { command: 'git push', status: 'rejected' },
        ],
      },
      { role: 'user', text: 'not yet' },
    ],
  });
});

test('Copilot: a login, button presses, long commands and a reply without its label', () => {
  expect(session('copilot.md')).toMatchObject({
    cwd: 'c:/shop',
    compactions: [{ turn: 2 }],
    turns: [
      { text: 'Fix the cart total.\n\nExpected: 3' },
      {
        text: 'Patched.\n\nFinished.',
        viewed: ['c:/shop/src/cart.ts'],
        edits: [{ path: 'c:/shop/src/tax/rate.ts', certain: true }],
        unnamedEdits: 1,
        todos: [{ text: 'Round once', status: 'in_progress' }],
        commands: [{ command: 'git commit -m "Round once\n\nNot per line."' }],
      },
      { text: 'Test it.' },
      { commands: [{ command: 'npm test' }] },
    ],
  });
});

test('Cline: tool results and a quoted export are not the user’s words', () => {
  expect(read(fixture('cline.md')).sessions).toMatchObject([
    {
      cwd: '/shop',
      contextTokens: 12_500,
      contextWindow: 200_000,
      turns: [
        { text: 'Fix the cart total.', timestamp: '2025-08-30T04:08:23.000Z' },
        {
          text: 'Reading an old task.',
          todos,
          viewed: ['old.md'],
          edits: [{ path: 'cart.ts', ...rounding }],
          commands: [{ command: 'git push', status: 'rejected' }],
        },
        { text: 'Not yet.' },
        { text: 'Fixed, not pushed.' },
      ],
    },
  ]);
});

test('Roo and Kilo: native calls are paired with their results in order', () => {
  expect(session('roo.md')).toMatchObject({
    model: 'model-a',
    turns: [
      { text: 'Add a tax rate.', timestamp: '2026-03-01T09:00:00.000Z' },
      {
        text: '',
        edits: [{ path: 'tax.yml', written: 'rate: 2\nPath: kept' }],
        commands: [{ command: 'npm test', status: 'failed', output: '1 failed' }],
        errors: [{ tool: 'apply_diff', message: 'No match found' }],
      },
    ],
  });
});

test('aider: commands, echoes and confirmations are no prompts', () => {
  expect(read(fixture('aider.md')).sessions).toMatchObject([
    {
      cwd: '/shop',
      model: 'model-a',
      contextTokens: 2500,
      turns: [
        { text: 'Fix the cart total.' },
        {
          text: 'Round the sum once.\n\nHere it is.',
          edits: [{ path: 'cart.py', written: 'round(total)', replaced: 'floor(total)' }],
          commands: [{ command: 'pytest' }],
        },
      ],
    },
    { turns: [{ text: 'Two lines,\none prompt.' }, { errors: [{ tool: 'aider' }] }] },
  ]);
});

test('Copilot: an unnamed edit right after a read is guessed to be of that file', () => {
  const text = 'User: Fix it.\n\nGitHub Copilot: Read [a.ts](file:///p/a.ts)\n\nUsing "Apply Patch"';
  expect(read(text).sessions[0].turns[1]).toMatchObject({ text: '', edits: [{ path: '/p/a.ts', certain: false }] });
});

test('Claude Code: a second banner starts a session, unless a compaction follows it', () => {
  const continued = fixture('claude-code.txt');
  const fresh = continued.replace(/^═.*\n/m, '');
  expect([fresh, continued].map((next) => read(`${fresh}\n${next}`).sessions.length)).toEqual([2, 1]);
});
