import { describe, expect, test } from 'vitest';
import { allTexts, mined, textsBy, textsOf } from './support.js';

const deadEnds = (steps) => mined(steps).filter(({ kind }) => kind === 'dead-end');

describe('a claimed fix', () => {
  const claim = 'Fixed the export timeout by raising POOL_SIZE to 20 in the database settings.';
  const steps = (reply, report = 'The export times out for large shops.') => [
    { user: report },
    { edit: 'src/db.ts', to: 'POOL_SIZE = 20' },
    { agent: claim },
    { user: reply },
  ];

  test.each(['same error', 'ainda não funciona', '还是不行', 'vẫn bị lỗi', 'не помогло', 'sigue igual'])(
    'is a dead end and no result when the reply is "%s"',
    (reply) => {
      expect(deadEnds(steps(reply))).toMatchObject([
        {
          rule: 'contradicted-fix',
          approach: claim,
          outcome: `Did not solve “The export times out for large shops”. User: “${reply}”`,
          turn: 4,
          files: ['src/db.ts'],
        },
      ]);
      expect(textsOf('done', steps(reply))).toEqual([]);
    },
  );

  test('takes its diagnosis with it', () => {
    const cause = 'The root cause is that POOL_SIZE in db.ts starves the export query.';
    const exchange = (user) => [{ user: 'The export times out.' }, { edit: 'db.ts' }, { agent: cause }, { user }];
    expect([textsOf('finding', exchange('thanks')), textsOf('finding', exchange('same error'))]).toEqual([[cause], []]);
  });

  test('is a dead end when the same error is pasted again', () => {
    const error = (time) => `2026-03-02 ${time} ERROR export query timed out`;
    expect(deadEnds(steps(error('09:10:00'), error('09:00:00')))).toHaveLength(1);
  });

  test.each([
    ['thanks', undefined],
    ['The login banner still shows yesterday’s maintenance notice twice.', undefined],
    ['still failing\n\nError: column tax missing', 'Error: export query timed out'],
  ])('stands when the reply is "%s"', (reply, report) => {
    expect(deadEnds(steps(reply, report))).toEqual([]);
    expect(textsOf('done', steps(reply, report))).toEqual([claim]);
  });
});

describe('an admitted failure', () => {
  test.each([
    [
      'The row lock failed under load: the pool ran out of connections. I reverted it.\n\nWhich way now?',
      'The row lock failed under load',
    ],
    [
      "The per-process cache didn't work because each worker has its own. I could add a shared store.",
      "The per-process cache didn't work",
    ],
  ])('ends before the next proposal: %s', (agent, approach) => {
    expect(deadEnds([{ user: 'Go on.' }, { agent }])).toMatchObject([
      { approach, text: expect.not.stringContaining('I could') },
    ]);
  });

  test('is split into approach and outcome', () => {
    const agent = "I tried an index on orders.created_at, but it didn't help the monthly query.";
    expect(deadEnds([{ user: 'Go on.' }, { agent }])).toMatchObject([
      { text: agent, approach: 'I tried an index on orders.created_at', outcome: "it didn't help the monthly query." },
    ]);
  });

  test.each([
    "If this approach didn't work, we could shard the orders table by month.",
    'The download button fails because the route is missing from the router.',
    'I tried the export on the staging database and it returned 4000 rows.',
  ])('is not: %s', (agent) => expect(deadEnds([{ user: 'Go on.' }, { agent }])).toEqual([]));
});

describe('a command', () => {
  const failing = (output) => ({ run: 'pytest tests', status: 'failed', output });

  test('that fails on the code and then passes is one that works', () => {
    const steps = [{ user: 'Go on.' }, failing('1 failed'), { edit: 'a.py' }, { run: 'pytest tests' }];
    expect([textsOf('dead-end', steps), textsOf('command', steps)]).toEqual([[], ['`pytest tests`']]);
  });

  test('that the user rejects is a dead end only if they forbid it', () => {
    const steps = (user) => [{ user: 'Go on.' }, { run: 'git push --force', status: 'rejected' }, { user }];
    expect(textsOf('dead-end', steps('Never force-push here.'))).toEqual([
      '`git push --force` → Rejected by the user: “Never force-push here.”',
    ]);
    expect(textsOf('dead-end', steps('Which remote is that?'))).toEqual([]);
    expect(allTexts(steps('Which remote is that?'))).toContain('`git push --force` → Rejected');
  });

  test('that the agent suggested and the user found not to work is a dead end', () => {
    const command = 'shopctl cache --purge-all';
    const steps = [
      { user: 'Go on.' },
      { agent: `Run:\n\`\`\`\n${command}\n\`\`\`` },
      { user: `${command}\n\ndoes not work` },
    ];
    expect(textsOf('dead-end', steps)).toEqual([`\`${command}\` → User: “does not work”`]);
  });
});

describe('a fix that the next prompt answers', () => {
  const attempt = [
    { user: 'The invoice header overlaps the logo on narrow screens.' },
    { edit: 'src/invoice.css' },
    { agent: 'Fixed the header by adding a flex-wrap rule to invoice.css.' },
  ];

  test.each(['why does the header still look cramped over the logo?', 'Thanks. The header is still over the logo.'])(
    'is a dead end after “%s”',
    (user) => expect(textsBy('contradicted-fix', [...attempt, { user }])).toHaveLength(1),
  );

  test.each(['Is the header still using flex?', 'The logo is still blurry on retina screens.'])(
    'is none after “%s”',
    (user) => expect(textsBy('contradicted-fix', [...attempt, { user }])).toEqual([]),
  );
});

test('a named thing that came to nothing is a dead end, and a rolled-back transaction is none', () => {
  const said = (agent) => textsBy('admitted-failure', [{ user: 'Go on.' }, { agent }]);
  expect(said('Raising POOL_SIZE for the monthly export query made no difference.')).toHaveLength(1);
  expect(said('The order_rows transaction is rolled back on any insert error.')).toEqual([]);
});

describe('a command that cannot run', () => {
  const failed = (run, output) => [{ user: 'Go on.' }, { run, status: 'failed', output }];

  test('is a dead end when its flag or program is lacking to the end', () => {
    const flag = failed('shoplint --strict-all', 'Error: unknown flag: --strict-all');
    const program = failed('poetry lock', 'bash: poetry: command not found');
    expect(textsBy('impossible-command', flag)).toEqual([
      '`shoplint --strict-all` → Error: unknown flag: --strict-all',
    ]);
    expect(textsBy('impossible-command', program)).toHaveLength(1);
    expect(textsBy('impossible-command', [...program, { run: 'pipx install --force poetry' }])).toEqual([]);
  });
});

test('a Portuguese "impasse" is not taken for the French for a dead end', () => {
  expect(
    deadEnds([{ user: 'Continue.' }, { agent: 'Estamos em um impasse no módulo DbSet que requer análise profunda.' }]),
  ).toEqual([]);
});
