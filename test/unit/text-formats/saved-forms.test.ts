import fc from 'fast-check';
import { format as prettier } from 'prettier';
import { describe, expect, test } from 'vitest';
import { sessionSchema } from '../../../extension/core/transcript/session.js';
import { fixture, FORMATS, read } from './fixtures.js';

/** What a saved form must keep. Prettier moves spaces and marks inside prose, so only words count there. */
const gist = (text) =>
  read(text).sessions.map(({ turns }) =>
    turns.map(({ role, text, edits, commands, viewed }) => ({
      role,
      words: text.match(/\p{L}+/gu),
      edits: edits.map((edit) => edit.path),
      commands: commands.map(({ command, status }) => [command.match(/\p{L}+/gu), status]),
      viewed,
    })),
  );

describe.each(Object.entries(FORMATS))('%s', (name, format) => {
  const text = fixture(name);

  test('is detected, also under a typed title', () => {
    expect(read(text).format).toBe(format);
    expect(read(`# My notes\n\nKept for later.\n\n${text}`)).toEqual(read(text));
  });

  test('reads the same with trailing spaces trimmed', () => {
    expect(read(text.replace(/ +$/gm, ''))).toEqual(read(text));
  });

  if (name.endsWith('.md'))
    test('reads the same after Prettier', async () => {
      expect(gist(await prettier(text, { parser: 'markdown' }))).toEqual(gist(text));
    });

  // Copilot's copy has no header, and Claude Code's fixture opens as a continuation.
  if (!/copilot|claude/.test(name))
    test('twice in one file is twice the sessions', () => {
      expect(gist(`${text}\n${text}`)).toEqual([...gist(text), ...gist(text)]);
    });

  test('reads the same with padded lines, no-break spaces or colour codes', () => {
    expect(read(text.replace(/$/gm, ' '))).toEqual(read(text));
    expect(read(text.replaceAll(' ', '\u00a0'))).toEqual(read(text));
    expect(read(text.replace(/^.+$/gm, '\u001b[32m$&\u001b[0m'))).toEqual(read(text));
  });

  test('quoted in a document or in a file of Baton’s is no chat', () => {
    expect(read(`# Formats\n\nAn example:\n\n\`\`\`\`\n${text}\`\`\`\`\n`)).toBeNull();
    expect(read(`<!-- baton -->\n# Pulse\n\n${text}`)).toBeNull();
  });

  test('never takes Baton’s text for a prompt', () => {
    const prompt = read(text).sessions[0].turns[0].text;
    const word = prompt.slice(0, 10);
    const pasted = text.replaceAll(word, `<baton-handoff>x</baton-handoff>${word}`);
    expect(read(pasted).sessions[0].turns[0].text.replace('\n', ' ')).toBe(prompt.replace('\n', ' '));
  });

  test('cut or mutated gives valid sessions or no chat', () => {
    const offset = fc.nat(text.length);
    const pieces = Object.keys(FORMATS).flatMap((other) => fixture(other).split(/(?<=\n)/));
    const splice = fc.tuple(offset, fc.nat(200), fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary' })));
    const property = fc.property(fc.array(splice, { maxLength: 6 }), offset, (splices, end) => {
      const mutated = splices.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
      for (const form of [mutated, mutated.slice(0, end), mutated.slice(end)])
        for (const session of read(form)?.sessions ?? [])
          expect(sessionSchema.safeParse(session).error).toBeUndefined();
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });
});

test.each([
  ['antigravity.md', '*Edited relevant file*', 'Go on.'],
  ['cursor.md', '**User**', 'Two things.\n\n---\n\n**Second** thing.'],
  ['specstory.md', '_**User (2026-02-01T', 'Fix the cart total.'],
  ['claude-code.txt', '● Bash(npm', 'not yet'],
  ['copilot.md', 'Using "Apply', 'Test it.'],
  ['cline.md', '**Assistant:**\n\n<thinking>', 'Not yet.'],
  ['aider.md', '#### /architect', 'Fix the cart total.'],
])('%s without its beginning keeps its format and later prompts', (name, start, prompt) => {
  const { format, sessions } = read(fixture(name).slice(fixture(name).indexOf(start)));
  expect(format).toBe(FORMATS[name]);
  expect(sessions.flatMap(({ turns }) => turns)).toContainEqual(
    expect.objectContaining({ role: 'user', text: prompt }),
  );
});

test.each([
  '',
  '# Form\n\n### User Input\n\nValidate each field.',
  '# Tools\n\nCursor: an editor\n\nGitHub Copilot: an assistant',
  '# Rules\n\n● Be kind\n\n> A quote\n\n#### A heading',
  'Exports open with `# Chat Conversation` and hold `### Planner Response`.',
])('%j is no chat', (text) => {
  expect(read(text)).toBeNull();
});
