import { expect, test } from 'vitest';
import { ago, compact, grouped, shortTitle } from '../../../extension/core/text/display.js';
import { AGENTS, agentName } from '../../../extension/core/transcript/agents.js';
import { formatSchema } from '../../../extension/core/transcript/session.js';
import { shortReading } from '../../../extension/editor/meter/wording.js';
import { pageHtml } from '../../../extension/editor/pages/html.js';
import { withoutIcons, withoutLinks } from '../../../extension/editor/shell/inert.js';
import { thinned } from '../../../extension/editor/worker/thinned.js';
import { Plain } from '../../../webview-ui/components/plain.js';
import { anyOf } from '../../../webview-ui/sessions/reveal.js';
import { actionFound, partsOf } from '../../../webview-ui/sessions/turn-parts.js';

test('counts and ages read as a person would say them', () => {
  expect([950, 1240, 62_400, 999_600, 1_048_576].map(compact)).toEqual(['950', '1.2k', '62k', '1M', '1M']);
  expect([0, 999, 1000, 1_048_576].map(grouped)).toEqual(['0', '999', '1,000', '1,048,576']);
  const ages = [-5000, 59_000, 61_000, 3 * 3_600_000, 400 * 86_400_000].map((elapsed) => ago(0, elapsed));
  expect(ages).toEqual(['just now', 'just now', '1 minute ago', '3 hours ago', '1 year ago']);
});

test('the meter marks an estimate, and never rounds up to the threshold', () => {
  const reading = (tokens, estimated) => shortReading({ tokens, window: 200_000, estimated });
  expect([reading(59_999, false), reading(60_000, true), reading(800, true)]).toEqual(['29%', '~30%', '~0.4%']);
  expect(reading(20, true)).toBe('~0.1%');
});

test('every format has the name of its agent', () => {
  expect(new Set(formatSchema.options.map(agentName))).toEqual(new Set(Object.values(AGENTS)));
});

test('a title cannot become a command link or an icon', () => {
  expect(withoutLinks('[Click](command:workbench.action.quit)')).not.toContain('](');
  expect(withoutIcons('echo $(trash)\nnext')).toMatch(/^echo \$\W\(trash\) next$/);
});

test('a page may load only its own files, under a fresh nonce', () => {
  const html = () => pageHtml({ title: 'Baton', script: 'a.js', style: 'a.css', origin: 'https://own' });
  const policy = /content="(default-src[^"]+)"/.exec(html())[1];
  expect(policy).toMatch(/^default-src 'none'; script-src 'nonce-[\w-]+';/);
  expect(policy).not.toMatch(/unsafe|img-src|connect-src|\*/);
  expect(html()).not.toBe(html());
});

test('what was searched for is marked literally', () => {
  expect('use C++ or a.b, not axb'.match(anyOf('c++\na.b'))).toEqual(['C++', 'a.b']);
  expect(anyOf('')).toBeNull();
});

test('a word is marked where it starts a word or a part of an identifier, and nowhere else', () => {
  const marked = (text, phrases) => text.replace(anyOf(phrases), '[$&]');
  expect(marked('unlock BLOCK Lock fileLock DBLock file_lock', 'lock')).toBe(
    'unlock BLOCK [Lock] file[Lock] DB[Lock] file_[lock]',
  );
  expect(marked('locked', 'lock\nlocked')).toBe('[locked]');
  expect(marked('修复数据库 Élan a-b', '数据\nélan\n-b')).toBe('修复[数据]库 [Élan] a[-b]');
});

test('a burst of counts is thinned, and progress that carries no count always gets through', () => {
  const reported = [];
  let time = 0;
  const report = thinned(
    ({ message }) => reported.push(message),
    () => time,
  );
  for (time of [0, 40, 80, 120]) report({ message: `at ${time}`, done: time, total: 120 });
  report({ message: 'following' });
  expect(reported).toEqual(['at 0', 'at 120', 'following']);
});

test('actions stand between the words that came before and after them', () => {
  const [edit, run, error] = [
    { at: 6, step: 0 },
    { at: 6, step: 1 },
    { at: 15, step: 2 },
  ];
  expect(partsOf({ text: 'First.\n\nSecond.\n\nThird.', commands: [run], edits: [edit], errors: [error] })).toEqual([
    { text: 'First.', actions: [edit, run] },
    { text: 'Second.', actions: [error] },
    { text: 'Third.', actions: [] },
  ]);
});

test('a search unfolds the one action that says more than the prose, a failure before a listing', () => {
  const listing = { command: 'cat lock.go', status: 'ok', output: 'lock timeout' };
  const failure = { command: 'go test', status: 'failed', output: 'Lock: timeout' };
  const turn = { text: 'The lock is held.', edits: [], errors: [], commands: [listing, failure] };
  expect(actionFound(turn, anyOf('lock'))).toBeUndefined();
  expect(actionFound(turn, anyOf('lock\ntimeout'))).toBe(failure);
  expect(actionFound(turn, null)).toBeUndefined();
});

test('a long title leaves room for its description, and is cut between characters', () => {
  expect(shortTitle('Fix the cart')).toBe('Fix the cart');
  expect(shortTitle('🛒'.repeat(80))).toBe(`${'🛒'.repeat(44)}…`);
});

test('a quotation loses its file links and emphasis, and keeps web links, globs and powers', () => {
  const shown = (text) => Plain({ text }).props.children.join('');
  expect(shown('**Split**: [a.js](file:///src/a.js) and [b.js](file:///sr')).toBe('Split: a.js and b.js');
  const literal = '[docs](https://example.com) src/**/test/** 2**n + 3**m';
  expect(shown(literal)).toBe(literal);
});
