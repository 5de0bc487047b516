import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WordTable } from '../../../extension/core/mining/prose/word-table.js';
import { LANGUAGES } from '../../../extension/core/mining/lexicon/languages.js';
import { mine } from '../../../extension/core/mining/mine.js';
import { agentPassages } from '../../../extension/core/mining/prose/agent-passages.js';
import { says } from '../../../extension/core/mining/prose/passage.js';
import { clip, plain, splitSentences } from '../../../extension/core/mining/prose/plain.js';
import { readWording } from '../../../extension/core/mining/prose/wording.js';
import { chat } from './support.js';

const passages = (agent) => agentPassages(chat([{ agent }]).turns[0]).said.map(({ text }) => text);

describe('plain text', () => {
  test.each([
    ['see [cart.ts](cci:7://file:///app/cart.ts:0:0-0:0) now', 'see cart.ts now'],
    ['**Done** 🎉 with `cart.ts` and `npm test`', 'Done with cart.ts and `npm test`'],
    ['match `refs/*` and a * b * c', 'match `refs/*` and a * b * c'],
    ['in /home/me/code/shop/src/cart.ts', 'in …/src/cart.ts'],
    ['at https://example.com/a/b/c/d/e/f', 'at https://example.com/a/b/c/d/e/f'],
  ])('%s', (markdown, expected) => expect(plain(markdown)).toBe(expected));

  test('a sentence does not end in an abbreviation, in code or in brackets', () => {
    expect(splitSentences('Use a cap, e.g. 500. Run `a. b` (once. Only once). 好了。再试。')).toEqual([
      'Use a cap, e.g. 500.',
      'Run `a. b` (once. Only once).',
      '好了。',
      '再试。',
    ]);
  });

  test('clipping keeps characters whole', () => expect(clip('𝒳'.repeat(9), 6)).toBe('𝒳𝒳…'));
});

describe('an agent’s passages', () => {
  test.each([
    ['leave out narration', 'Let me check the router. Now I will open the tests.', []],
    [
      'lose an exclamation and a trailing announcement',
      'Good — the export worker holds port 8080 open, so I’ll stop it first.',
      ['The export worker holds port 8080 open.'],
    ],
    [
      'keep a short list with its lead-in',
      'The export has these limits:\n- 500 rows a page\n- UTF-8 only',
      ['The export has these limits: 500 rows a page; UTF-8 only'],
    ],
    [
      'keep a short command with the sentence before it',
      'Start the export worker with:\n```sh\ncd shop\nnpm run worker\n```',
      ['Start the export worker with: `npm run worker`'],
    ],
    ['leave out long code and its lead-in', `The new code is:\n\`\`\`\n${'rows.push(1)\n'.repeat(9)}\`\`\``, []],
    [
      'carry their heading',
      '## Encoding\nExcel needs a byte order mark in the file.',
      ['Encoding: Excel needs a byte order mark in the file.'],
    ],
    [
      'give a list its own label',
      'The export streams rows now. Still to do:\n- quote commas',
      ['The export streams rows now.', 'Still to do: quote commas'],
    ],
    ['read a table by rows', '| Name | State |\n|---|---|\n| exporter | streaming |', ['exporter – streaming']],
    [
      'join a paragraph to the one that it leans on',
      'The driver buffers every row in memory.\n\nThis exhausts the heap on large shops.',
      ['The driver buffers every row in memory. This exhausts the heap on large shops.'],
    ],
  ])('%s', (_, text, expected) => expect(passages(text)).toEqual(expected));
});

describe('the lexicons', () => {
  test('have no phrase that cannot be found', () => {
    const lost = LANGUAGES.flatMap(({ stopWords, ...cues }) =>
      Object.entries(cues).flatMap(([cue, phrases]) =>
        phrases.split('|').filter((phrase) => !says(readWording(phrase.replace(/[*^]/g, '')), cue)),
      ),
    );
    expect(lost).toEqual([]);
  });

  test('keep the cues apart', () => {
    const { stopWords, ...cues } = LANGUAGES[0];
    expect(Object.keys(cues).filter((cue) => says(readWording('root cause'), cue))).toEqual(['cause']);
    expect(Object.keys(cues).length).toBeLessThanOrEqual(53);
    expect(Object.keys(cues).filter((cue) => says(readWording('opted them'), cue))).toEqual([
      'choice',
      'decides',
      'vague',
    ]);
  });

  test('match without accents and apostrophes, but not inside an identifier', () => {
    expect(says(readWording('nao funcionou'), 'persists')).toBe(true);
    expect(says(readWording('it didnt work'), 'persists')).toBe(true);
    expect(says(readWording('errorCode'), 'failure')).toBe(false);
  });
});

test('any text gives items of one bounded line, the same each time', () => {
  const marks = [
    '\n',
    '\n\n',
    '```',
    '`',
    '**',
    '- ',
    '# ',
    '| ',
    '> ',
    ': ',
    '. ',
    'never ',
    'still fails ',
    '不要',
    '🎈',
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...marks), fc.lorem(), fc.string()), { size: 'medium' });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { maxLength: 4 }), (exchanges) => {
      const session = chat(exchanges.flatMap(([user, agent]) => [{ user: user.join(''), agent: agent.join('') }]));
      const items = mine(session);
      for (const item of items) expect(item.text).toMatch(/^.{1,1200}$/);
      expect(mine(session)).toEqual(items);
    }),
    { numRuns: 40 },
  );
});

test('words are cut at marks that do not join two letters, and at each unspaced character', () => {
  const words = new WordTable((spelling) => ({ spelling })).wordsOf('It’s src/a-b.ts, ação. --x 导出 a..b it’s');
  expect(words.map(({ spelling }) => spelling).join(' ')).toBe('It’s src/a-b.ts ação x 导 出 a b it’s');
});

test('a mention keeps apart from the word after it', () => {
  expect(plain('update @[docs/plan.md]at the bottom, and @[a.ts].')).toBe(
    'update docs/plan.md at the bottom, and a.ts.',
  );
});

test('nothing is left of a sentence that only opens an announcement', () => {
  expect(passages('Rows stream in small pieces. First, let me read the driver:')).toEqual([
    'Rows stream in small pieces.',
  ]);
});

test('a heading loses its step number', () => {
  expect(passages('## Step 3: Quoting\n\nCells with commas get quotes.')).toEqual([
    'Quoting: Cells with commas get quotes.',
  ]);
});

test('a table that compares things names them in each row', () => {
  const table = '| Feature | Cursor | Paging |\n|---|---|---|\n| Memory | flat | grows |';
  expect(passages(`${table}\n\n| File | Lines | Owner |\n|---|---|---|\n| a.ts | 12 | shop |`).join('; ')).toBe(
    'Memory – Cursor: flat – Paging: grows; a.ts – 12 – shop',
  );
});
