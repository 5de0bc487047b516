import { describe, expect, test } from 'vitest';
import { mined, textsBy, textsOf } from './support.js';

const deadEnds = (steps) => mined(steps).filter(({ kind }) => kind === 'dead-end');

describe('an edit', () => {
  const make = { edit: 'src/export.ts', from: 'cache: false', to: 'cache: true' };
  const undo = { edit: 'src/export.ts', from: 'cache: true', to: 'cache: false' };
  const why = { agent: 'Caching breaks the totals after a refund.' };

  test.each([
    ['reverted-edit', undo],
    ['restored-file', { run: 'git restore src/export.ts' }],
  ])('that is taken back is a dead end: %s', (rule, step) => {
    expect(deadEnds([{ user: 'Go on.' }, make, why, step])).toMatchObject([
      { rule, approach: '`cache: true` in export.ts', outcome: `Reverted: ${why.agent}`, files: ['src/export.ts'] },
    ]);
  });

  test.each([
    ['is made again', [make, why, undo, make]],
    ['was a probe', [{ agent: 'Temporarily turning the cache on.' }, make, why, undo]],
    ['is undone with no fault named', [make, { agent: 'Putting it back.' }, undo]],
    [
      'was committed before the restore',
      [make, { run: 'git commit -am x' }, why, { run: 'git restore src/export.ts' }],
    ],
  ])('that %s is none', (_, steps) => expect(deadEnds([{ user: 'Go on.' }, ...steps])).toEqual([]));
});

test('a change is a dead end once the user has it undone', () => {
  const undo = [
    { user: 'The invoice header overlaps the logo on narrow screens.' },
    { edit: 'src/invoice.css' },
    { agent: 'Fixed the header by adding a flex-wrap rule to invoice.css.' },
    { user: 'Revert that, the header jumps.' },
  ];
  expect(textsBy('undone-on-request', [...undo, { edit: 'src/invoice.css' }])).toEqual([
    'Fixed the header by adding a flex-wrap rule to invoice.css. → User: “Revert that, the header jumps”',
  ]);
  expect(textsBy('undone-on-request', undo)).toEqual([]);
});

describe('a command that gives way to another', () => {
  const failed = (run, output) => [{ user: 'Go on.' }, { run, status: 'failed', output }];

  test('is a dead end, with the one that ran', () => {
    const steps = [...failed('pytest tests', 'sh: pytest: command not found'), { run: 'uv run pytest tests' }];
    expect(textsOf('dead-end', steps)).toEqual([
      '`pytest tests` → sh: pytest: command not found; `uv run pytest tests` passed',
    ]);
  });

  test('is a dead end when it passes behind a variable, unless an edit came between', () => {
    const steps = failed('cargo test', 'error: permission denied: /var/cache');
    const passes = { run: 'env CARGO_HOME=/tmp/c cargo test' };
    expect(textsBy('replaced-command', [...steps, passes])).toHaveLength(1);
    expect(textsBy('replaced-command', [...steps, { edit: 'a.rs' }, passes])).toEqual([]);
  });
});
