import { expect, test } from 'vitest';
import { composeBriefing } from '../../../extension/core/handoff/briefing.js';
import { mine } from '../../../extension/core/mining/mine.js';
import { allTexts, chat, mined, OPENING, textsOf } from './support.js';

const ASK = { user: 'Go on.' };
const work = (agent) => [ASK, { edit: 'src/export.ts' }, { agent }];

test.each([
  ['a plan', 'We need to split formatRow into quoteCell and joinCells helpers.', 'Fine.'],
  ['a survey', 'Modules:\n- formatRow builds invoice lines\n- quoteCell escapes commas', 'Fine.'],
  [
    'a description of what the next turn changed',
    'The formatRow helper prints raw total_minor amounts beside currency codes.',
    'Changed formatRow to divide total_minor amounts.',
  ],
])('%s goes once later edits have overtaken it', (_, agent, later) => {
  const words = agent.slice(-25);
  expect(allTexts([ASK, { agent }])).toContain(words);
  expect(allTexts([ASK, { agent }, ...work(later)])).not.toContain(words);
});

test('a plan that gives its reason stays', () => {
  const agent = 'We can stream order_rows in pieces because the proxy drops idle connections.';
  expect(allTexts([ASK, { agent }, ...work('Fine.')])).toContain(agent);
});

test('a report goes when a later turn reworks the same thing', () => {
  const earlier = 'The formatRow helper prints total_minor amounts beside currency codes.';
  expect(allTexts([...work(earlier), ...work('Fine.')])).toContain(earlier);
  const later = 'The formatRow helper prints currency codes after rounded total_minor amounts.';
  expect(allTexts([...work(earlier), ...work(later)])).not.toContain(earlier);
});

test('a snag between two actions goes when an edit follows', () => {
  const agent = 'Gaps: the invoice_v2 template lacks a customer address field';
  expect(allTexts([ASK, { agent: `- ${agent}` }, { run: 'make' }, { agent: 'Fine.' }])).toContain(agent);
  expect(allTexts([ASK, { agent: `- ${agent}` }, { edit: 'a.ts' }, { agent: 'Fine.' }])).not.toContain(agent);
});

test('a question goes once it has been answered and the chat has moved on', () => {
  const steps = [
    {
      user: 'Can you tell me which order_rows columns the monthly invoice report reads when refunds, coupons and taxes apply?',
    },
    { agent: 'Fine.' },
  ];
  expect(allTexts(steps)).toContain('order_rows');
  expect(allTexts([...steps, ASK, { agent: 'Fine.' }])).not.toContain('order_rows');
});

test('a list of what was built names no fault', () => {
  const steps = work('Features of export.ts:\n- error handling for formatRow\n- permission checks per shop');
  expect(textsOf('finding', steps)).toEqual([]);
  expect(allTexts(steps)).toContain('error handling');
});

test('a request is shown with what the agent did about it', () => {
  const user = 'The totals column should show euros with two decimal places.';
  const session = chat([...OPENING, { user }, { edit: 'src/export.ts' }, { edit: 'src/money.ts' }, { agent: 'Fine.' }]);
  expect(composeBriefing({ session, items: mine(session), budget: 2000 }).text).toContain(
    `- ${user} → agent edited export.ts +1 [3]`,
  );
  expect(mined([{ user }, { agent: 'Fine.' }]).at(-1)).not.toHaveProperty('response');
});

test('a diagnosis goes when the same turn names another cause of the same thing', () => {
  const first = [ASK, { agent: 'The monthly export timeout is caused by the order_rows index.' }, { run: 'make' }];
  const second = 'The root cause of the monthly export timeout is the proxy_read limit.';
  expect(textsOf('finding', first)).toHaveLength(1);
  expect(textsOf('finding', [...first, { agent: second }])).toEqual([second]);
});

test('a calculation is left out', () => {
  const agent = 'The formatRow helper keeps page_size = 500 with row_bytes = 80 for export.ts batches';
  expect(allTexts(work(`${agent}.`))).toContain(agent);
  expect(allTexts(work(`${agent}, total = 40000.`))).not.toContain(agent);
});

test('a request that only points at an earlier suggestion is left out', () => {
  const request = (what) => [
    { user: `Please put ${what} into the roadmap before the spring release planning.` },
    { edit: 'plan.md' },
  ];
  expect(allTexts(request('streaming exports'))).toContain('roadmap');
  expect(allTexts(request('your suggestion'))).not.toContain('roadmap');
});

test('what the agent said to itself during long work goes once later edits follow', () => {
  const aside = 'The quoteCell helper returns early because row_cache holds stale invoice entries.';
  const findings = Array.from({ length: 26 }, (_, n) => ({
    agent: `Column c${n}_total maps onto ledger field f${n}_sum.`,
  }));
  const long = [ASK, { agent: aside }, ...findings, { run: 'ls' }, { agent: 'Fine.' }];
  expect(allTexts(long)).toContain(aside);
  expect(allTexts([...long, ...work('Fine.')])).not.toContain(aside);
});
