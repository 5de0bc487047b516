import { expect, test } from 'vitest';
import { read } from './fixtures.js';

const BANNER = ' ▐▛███▛█   Claude Code v2.1.280\n▝▜██████▀  Opus 5 · Claude Pro\n ▝▝   ▝▝   C:\\work\\my shop';
const chat = (...blocks) => read([BANNER, ...blocks].join('\n\n')).sessions[0];
const texts = (session) => session.turns.map((turn) => turn.text);

test.each([BANNER, BANNER.replace(/^ +| +(?= )/gm, '')])('the folder stands beside the newer logo: %s', (banner) => {
  expect(read(`${banner}\n\n❯ Fix it.\n\n● Done.`).sessions[0].cwd).toBe('C:\\work\\my shop');
});

test('a logo that lost its coloured cells is a banner too', () => {
  const banner = '▗ ▗   ▖ ▖  Claude Code v2.0.30\n           Sonnet 4.5 · Claude API\n  ▘▘ ▝▝    /home/ann/shop';
  expect(read(`${banner}\n\n> Fix it.\n\n⏺ Done.`).sessions[0].cwd).toBe('/home/ann/shop');
});

test.each([
  '\n\n● Artifact(read https://example.com/a)\n  ⎿  Received 2KB',
  '\n\n● Future Tool(one,\n      two)\n  ⎿  Done',
  '\n\n● shop - list_carts (MCP)\n  ⎿  []',
  '\n\n● Agent "Check the tax" finished · 1m 2s',
  '\n  Ran 1 shell command (ctrl+o to expand)',
  '\nCalled browser 2 times, read 1 file (ctrl+o to expand)',
  '\n\n  Called browser 2 times, wrote 1 memory',
  '\n\n  Searched for 2 patterns, read 3 files, listed 1 directory (ctrl+o to\n  expand)',
  '\n✻ Sautéed for 1m 5s',
])('a line of the host is no prose: %j', (line) => {
  expect(texts(chat('❯ Fix it.', `● Before.${line}`, '● After.'))).toEqual(['Fix it.', 'Before.\n\nAfter.']);
});

test.each(['Total(cart)', 'Steps:\n\n  Called twice', 'Agent finished. Checking it.', 'Note:\n\n! mind the tax'])(
  'prose that resembles one stays: %j',
  (prose) => {
    expect(chat('❯ Fix it.', `● ${prose}`).turns[1].text).toBe(prose.replace('\n  ', '\n'));
  },
);

test('the user’s shell lines are commands', () => {
  const { turns } = chat(
    '❯ Fix it.',
    '● Done.',
    '! git add .          ⎿  warning: line ends\n     will change',
    '! git stash\n  ⎿  (Bash completed with no output)',
    '! npm test\n  ⎿  Error: Exit code 1',
    '❯ Go on.',
  );
  expect(texts({ turns })).toEqual(['Fix it.', 'Done.', 'Go on.']);
  expect(turns[1].commands.map(({ command, status, output }) => [command, status, output])).toEqual([
    ['git add .', 'unknown', 'warning: line ends\nwill change'],
    ['git stash', 'unknown', undefined],
    ['npm test', 'failed', 'Error: Exit code 1'],
  ]);
});

test('a shell line shifts no turn', () => {
  const session = chat('! ls\n  ⎿  a.ts', '❯ Fix it.', '! pwd\n  ⎿  /shop', '❯ Please.', '● Bash(make)\n  ⎿  ok');
  expect(texts(session)).toEqual(['Fix it.', 'Please.', '']);
  expect(session.turns[2].commands.map(({ command }) => command)).toEqual(['ls', 'pwd', 'make']);
});

test('pasted output that begins with "!" stays in the prompt', () => {
  expect(chat('❯ It says:', '! [rejected] main', '● Pull first.').turns[0].text).toContain('! [rejected] main');
});
