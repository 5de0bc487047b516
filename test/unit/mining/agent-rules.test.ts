import { describe, expect, test } from 'vitest';
import { mine } from '../../../extension/core/mining/mine.js';
import { allTexts, chat, mined, OPENING, textsBy, textsOf } from './support.js';

const afterWork = (agent) => [{ user: 'Go on.' }, { edit: 'src/export.ts' }, { agent }];

test.each([
  ['root-cause', 'finding', 'The root cause is that the driver buffers every row of export.ts in memory.'],
  ['root-cause', 'finding', 'A causa é o driver, que guarda todas as linhas de export.ts na memória.'],
  ['root-cause', 'finding', '原因是 export.ts 把所有订单都缓存在内存里。'],
  ['root-cause', 'finding', 'Penyebabnya adalah driver di export.ts menyimpan semua baris pesanan dalam memori.'],
  ['trap', 'finding', 'The sandbox blocks connections to the orders database on port 5432.'],
  ['choice', 'decision', 'I chose semicolons in export.ts for the German invoice locale.'],
  ['choice', 'decision', 'The export streams through a cursor instead of paging with OFFSET.'],
  ['summary', 'done', 'Added a currency column to the invoice rows in export.ts.'],
  ['left-open', 'open', 'The refund totals in export.ts are not yet covered by tests.'],
  ['standing-offer', 'open', 'Want me to add the currency column to the PDF invoice too?'],
  ['put-off', 'context', 'Excel output for the orders page is out of scope.'],
  ['delivery-state', 'context', 'Everything is on PR #12, branch csv-export.'],
  ['statement', 'context', 'The orders table keeps amounts in cents because floats round badly.'],
])('%s finds a %s: %s', (rule, kind, text) => {
  expect(mined(afterWork(text)).at(-1)).toMatchObject({ rule, kind, text, turn: 4, role: 'assistant' });
});

test('an item names the edited files that it mentions', () => {
  expect(mined(afterWork('Added a currency column to the invoice rows in export.ts.')).at(-1).files).toEqual([
    'src/export.ts',
  ]);
});

test('advice that no edit went with is no decision, and a guess is no cause', () => {
  const advice = 'I recommend a database cursor instead of paging with OFFSET.';
  expect(textsOf('decision', [{ user: 'Go on.' }, { agent: advice }])).toEqual([]);
  expect(textsBy('root-cause', afterWork('Maybe the cause is the driver buffering rows in export.ts.'))).toEqual([]);
});

describe('actions', () => {
  test('give the commands whose last run passed, without those that only look around', () => {
    const runs = [
      { run: 'cd shop && npm test 2>&1 | tail' },
      { run: 'ls src' },
      { run: 'shopctl version --debug' },
      { run: 'make docs' },
      { run: 'make docs', status: 'failed' },
    ];
    expect(textsOf('command', [{ user: 'Go on.' }, ...runs])).toEqual(['`npm test`']);
  });

  test('give the subjects of commits that were made', () => {
    const runs = [
      { run: 'git add -A && git commit -m "Stream the export"' },
      { run: `git commit -m "$(cat <<'EOF'\nQuote commas\n\nBody.\nEOF\n)"` },
      { run: `git commit -m "$(cat <<'…` },
      { run: 'git commit -m "Refused by a hook"', status: 'failed' },
    ];
    expect(textsBy('commit', [{ user: 'Go on.' }, ...runs])).toEqual([
      'Commit: Stream the export',
      'Commit: Quote commas',
    ]);
  });

  test('give the last todo list only', () => {
    const steps = [
      { user: 'Go on.', todos: { 'Stream rows': 'pending', 'Write docs': 'pending' } },
      { user: 'Go on.', todos: { 'Stream rows': 'done', 'Write docs': 'in_progress' } },
    ];
    expect(textsOf('open', steps)).toEqual(['Not ticked off on the todo list: Write docs']);
    expect(textsOf('done', steps)).toEqual(['Ticked off on the todo list: Stream rows']);
  });
});

describe('a later turn overturns', () => {
  test.each([
    [
      'open work',
      'The refund totals in export.ts are not yet tested.',
      'Added tests for the refund totals in export.ts.',
    ],
    ['a promise', 'The order_rows export in export.ts should work for large shops and old invoices.', 'Fine.'],
    [
      'a count of tests',
      'Added paging to export.ts, and all 12 tests pass.',
      'Added quoting to csv.ts, and all 15 tests pass.',
    ],
  ])('%s', (_, earlier, later) => {
    expect(allTexts(afterWork(earlier))).toContain(earlier);
    expect(allTexts([...afterWork(earlier), ...afterWork(later)])).not.toContain(earlier);
  });
});

test.each([
  ['code outside a fence', 'order_rows = fetch_orders(shop_id, month_start, month_end)'],
  ['a cheer', 'Your shiny export feature looks wonderful, polished, smooth, quick and tidy today!'],
  [
    'a lead-in to nothing',
    `The exporter module in export.ts exposes several public helper methods:\n\`\`\`\n${'a()\n'.repeat(9)}\`\`\``,
  ],
  ['a list without its lead-in', '- read total_minor\n- divide amounts\n- print csv_row'],
  ['a line of an unnamed file', 'Line 68 holds formatRow, quoteCell and joinCells.'],
  ['code and little else', 'The formatRow body: `const cells = row.map(quoteCell); return cells.join(separator);`'],
  [
    'cells without their columns',
    '| a | b | c | d |\n|---|---|---|---|\n| total_minor | cents | integer | indexed | orders |',
  ],
  [
    'a question among statements',
    'Should formatRow quote cells? The order_rows view holds commas, quotes and newlines.',
  ],
  ['a reply without its question', 'No, it reads total_minor from the order_rows view each night.'],
  ['a calculation', 'The formatRow helper keeps page_size = 500 with row_bytes = 80 for batches, total = 40000.'],
  ['talk of an earlier suggestion', 'The release roadmap for spring follows your suggestion closely.'],
  ['one option of several', 'Option two: stream order_rows through a database cursor.'],
  ['the middle of a thought', 'it also pads the total_minor column in export.ts.'],
  [
    'a wide row',
    '| a | b | c |\n|---|---|---|\n| Sharing reports widely | needs Python installed everywhere | works with nothing but a browser |',
  ],
  [
    'praise that names nothing',
    'The invoice screens look beautiful, with tidy columns, warm colours and wide margins.',
  ],
  ['prompt to try it out', 'Refresh the orders page in the browser to see the export_csv button and its menu.'],
  ['pointer to what was left out', 'The order_rows view in export.ts takes the quoting rules above.'],
  ['word of work under way', 'Pruning the unused branch of formatRow and rerunning the export_rows suite.'],
  ['a sentence that leans on a missing one', 'It returns total_minor rows sorted newest.'],
])('the agent’s %s cannot stand alone', (_, agent) => expect(mined(afterWork(agent))).toHaveLength(1));

test.each([
  ['pointer', 'please shift this beside those tabs'],
  ['small talk', 'Fantastic, you folks turn jumbled ideas into tidy workable designs daily'],
  ['talk of an earlier suggestion', 'Please put your suggestion into the roadmap before the spring release planning.'],
  ['list of paths', 'please see src/orders/export_rows.ts and src/orders/money_format.ts'],
  ['short question', 'does the v2 route write audit_log rows?'],
  ['chore', 'please commit the export branch and push upstream'],
])('the user’s %s cannot stand alone', (_, user) => expect(mined([{ user }, { agent: 'Fine.' }])).toHaveLength(1));

test('an address with a port is no line of a file', () => {
  const text = 'The search service answers on 127.0.0.1:8080, behind the orders proxy.';
  expect(allTexts(afterWork(text))).toContain(text);
});

test('a session that starts from a compaction is mined for its summary, as the agent’s words', () => {
  const summary =
    'The root cause is that the driver buffers every row in memory.\n\nNever touch the migrations folder.';
  const items = mine(chat(OPENING, { compactions: [{ turn: 0, summary, timestamp: null, tokensBefore: null }] }));
  expect(items).toContainEqual(expect.objectContaining({ rule: 'root-cause', role: 'assistant', turn: 1 }));
  expect(items.map(({ kind }) => kind)).not.toContain('instruction');
});

test('a limit of the machine is kept even from mid-work, and a word about the product is none', () => {
  const met = (agent) => textsBy('environment', [{ user: 'Go on.' }, { agent }, { run: 'make' }, { agent: 'Fine.' }]);
  const limit = 'The cargo binary is not on PATH in this shell, although rust-toolchain.toml pins version 1.80.';
  expect(met(limit)).toEqual([limit]);
  expect(met('The order_rows view does not list refunds issued after midnight.')).toEqual([]);
});

test('a list of what was built names no fault', () => {
  const steps = afterWork('Features of export.ts:\n- error handling for formatRow\n- permission checks per shop');
  expect(textsOf('finding', steps)).toEqual([]);
  expect(allTexts(steps)).toContain('error handling');
});

test('what the agent wavers over is left out', () => {
  const thought = 'the formatRow helper in export.ts reads total_minor twice per invoice line.';
  expect(allTexts(afterWork(`Today ${thought}`))).toContain(thought);
  expect(allTexts(afterWork(`Wait, ${thought}`))).not.toContain(thought);
});

test('an item far down a nested list keeps the name of its outer item', () => {
  const inner = Array.from(
    { length: 9 },
    (_, n) => `  - Writes the column c${n}_total for every ledger field f${n}_sum`,
  );
  const texts = mined(afterWork(['Files:', '- ledger.ts', ...inner].join('\n'))).map(({ text }) => text);
  expect(texts.find((text) => text.includes('c8_total'))).toMatch(/^ledger\.ts: Writes/);
});

test('a sentence is not joined to one whose end, which it refers to, was cut', () => {
  const agent =
    "The export_rows tests are green on every branch, so I'll squash the commits. That keeps history short.";
  expect(allTexts(afterWork(agent))).toMatch(/green on every branch\.$/);
});

test('a sentence that names nothing gets its heading as its subject', () => {
  const first =
    'The helper walks every invoice line, sums amounts, rounds totals, and pads columns for each monthly report of a shop.';
  const second = 'Issue: rounding happens twice because totals are cached per page.';
  expect(allTexts(afterWork(`## formatRow\n\n${first}\n\n${second}`))).toContain(`formatRow: ${second}`);
});

test('word that the fix is in is no decision', () =>
  expect(textsOf('decision', afterWork('The fix is in place for formatRow and quoteCell.'))).toEqual([]));

test('ids differ, and survive later turns', () => {
  const steps = afterWork(
    'Want me to add the currency column to the PDF invoice too? The refund totals are not yet covered by tests in export.ts.',
  );
  const rule = [{ user: 'Never touch the migrations folder.' }, { agent: 'Fine.' }];
  const early = mined([...rule, ...steps]);
  const late = mined([...rule, ...steps, { user: 'Go on.' }, { agent: 'Fine.' }]);
  expect(late.slice(0, 2).map(({ id }) => id)).toEqual(early.slice(0, 2).map(({ id }) => id));
  expect(new Set(early.map(({ id }) => id)).size).toBe(early.length);
});

describe('a sure heading is not for', () => {
  const kindOf = (words, steps) => mined(steps).find(({ text }) => text.includes(words))?.kind;
  const cause = 'The root cause is that the driver buffers every row of export.ts in memory.';

  test('a cause that is named in mid-work', () => {
    expect(kindOf(cause, [{ user: 'Go on.' }, { agent: cause }, { edit: 'a.ts' }, { agent: 'Fine.' }])).toBe('context');
  });

  test.each([
    ['what ought to happen now', 'You can now get every order_rows line from export.ts by running `npm start`.'],
    ['what had gone wrong', 'The driver in export.ts crashed on order_rows tables with millions of lines.'],
  ])('%s, under a heading about changes', (_, text) => {
    expect(kindOf(text, afterWork(`## What changed\n\n${text}`))).toBe('context');
  });

  test('open work that edits have followed', () => {
    const open = 'The refund totals in export.ts are not yet covered by tests.';
    expect(kindOf(open, [...afterWork(open), ...afterWork('Fine.')])).toBe('context');
  });

  test('an offer of anything else', () => {
    const offer = 'Would you like help with any other invoices, reports, charts, screens, emails or settings today?';
    expect(textsOf('open', afterWork(offer))).toEqual([]);
  });
});
