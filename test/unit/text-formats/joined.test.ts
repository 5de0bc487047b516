import { expect, test } from 'vitest';
import { fixture, read } from './fixtures.js';

test.each(['antigravity.md', 'windsurf.md', 'cursor.md', 'specstory.md', 'cline.md'])(
  '%s joined to itself with no line break, or with a byte order mark, is two chats',
  (name) => {
    const text = fixture(name).trimEnd();
    const { sessions } = read(text);
    for (const joint of ['', '\ufeff']) expect(read(text + joint + text).sessions).toEqual([...sessions, ...sessions]);
  },
);

test('a Cursor title that holds a hash sign is not taken for a joint', () => {
  expect(read(fixture('cursor.md').replace(/^# .*/, '# Port to C# now')).sessions[0].title).toBe('Port to C# now');
});

test.each(['', '\n'])("Copilot copies joined by %j keep the second one's first prompt", (joint) => {
  const copy = (words) => `User: ${words}\n\nGitHub Copilot: Done.`;
  const [{ turns }] = read(copy('One') + joint + copy('Two')).sessions;
  expect(turns.map(({ text }) => text)).toEqual(['One', 'Done.', 'Two', 'Done.']);
});
