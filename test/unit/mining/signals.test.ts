import { describe, expect, test } from 'vitest';
import { readChat } from '../../../extension/core/mining/chat.js';
import { POINTS } from '../../../extension/core/mining/signals/points.js';
import { needOf, puzzleOf, riskOf, SIGNALS } from '../../../extension/core/mining/signals/scales.js';
import { Topics } from '../../../extension/core/mining/signals/topics.js';
import { chat } from './support.js';

const PLAIN = 'Rows reach the browser in small pieces.';
const ASK = { user: 'Go on.' };
const EDIT = { edit: 'export.ts' };
const said = (agent) => [ASK, { agent }];
const worked = (agent) => [ASK, EDIT, { agent }];
const typed = (user) => [{ user }];
const then = (user, agent = 'Fine.') => [...said(PLAIN), { user }, { agent }];
const AFTER = [ASK, { agent: 'Fine.' }, ASK, { edit: 'a.ts' }];
const MANY =
  'Invoices list buyers, sellers, currencies, taxes, discounts, refunds, coupons, carriers, depots and parcels weekly. ';
const NAMED = 'Rows reach the browser through export.ts.';
const LONG = `Rows reach ${MANY}`;

/** For each signal, a chat whose passage about rows has more of it, and one that has less. */
const CASES = {
  substance: [said(LONG)],
  length: [said(LONG)],
  names: [said(NAMED)],
  numbers: [said('Rows reach the browser in 12 or 40 pieces.')],
  file: [said(NAMED)],
  'line-numbers': [said('Rows reach the browser at line 12.')],
  'whole-sentence': [said(PLAIN), said(PLAIN.slice(0, -1))],
  'lower-case-start': [said(PLAIN.toLowerCase())],
  question: [typed('Rows reach the browser in pieces?')],
  'addresses-reader': [said('Rows reach your browser in pieces.')],
  'under-way': [said('Sending rows to the browser in pieces.')],
  'table-row': [said('| a | b |\n|---|---|\n| Rows | small pieces |')],
  'cut-short': [typed('Rows reach the browser like so:')],
  listed: [said(`- ${PLAIN}`)],
  leaning: [said('It sends rows to the browser in pieces.')],
  points: [said('Rows reach the browser like those above.')],
  done: [said('Added rows to the browser view.')],
  fixed: [said('Fixed rows in the browser view.')],
  cause: [said(`## Root cause\n\n${PLAIN}`)],
  plan: [said('Rows will be sent to the browser in pieces.')],
  open: [said('Rows have not reached the browser.')],
  failure: [said('Rows crash the browser in big pieces.')],
  choice: [said('Rows reach the browser compressed by default.')],
  reason: [said('Rows reach the browser late because of buffering.')],
  trap: [said('Rows reach the browser only with permission.')],
  deferred: [said('Rows reach the browser unsorted for now.')],
  standing: [typed('Rows must reach the browser sorted.')],
  wish: [typed('Rows should reach the browser sorted.')],
  goal: [typed('The goal is rows reaching the browser quickly.')],
  objects: [typed('No, rows reach the browser whole.')],
  hedge: [said('Rows probably reach the browser late.')],
  fleeting: [said('Rows currently reach the browser late.')],
  chore: [typed('Check the rows in the browser.')],
  removal: [said('Rows no longer reach the browser whole.')],
  lasting: [typed('Rows always reach the browser sorted.')],
  negation: [said('Rows do not reach the browser whole.')],
  continuing: [said('But rows reach the browser in pieces.')],
  'vague-opening': [said('Both send rows to the browser in pieces.')],
  'no-names': [said(PLAIN), said(NAMED)],
  'few-words': [said(PLAIN), said(LONG)],
  'prompts-user': [said('You can now get rows in small browser pieces.')],
  ticks: [said(`✅ ${PLAIN}`)],
  labelled: [said(`Export: ${PLAIN}`)],
  'many-items': [said('Export:\n- rows\n- totals\n- taxes')],

  age: [[...said(PLAIN), ...AFTER]],
  'last-exchange': [said(PLAIN), [...said(PLAIN), ...AFTER]],
  'first-exchange': [said(PLAIN), [...AFTER, ...said(PLAIN)]],
  'edited-since': [[...said(PLAIN), ...AFTER]],
  leads: [said(PLAIN), said(`${MANY}\n\n${PLAIN}`)],
  'long-turn': [said(`${PLAIN}\n\n${MANY}`)],
  pasted: [typed(`Look.\n\n> ${PLAIN}`), typed(PLAIN)],
  'actions-follow': [[...said(PLAIN), { run: 'make' }]],
  'deep-in-summary': [said(`${MANY}\n\n${PLAIN}`)],
  'after-edits': [worked(PLAIN), [...said(PLAIN), EDIT]],
  'after-commands': [[ASK, { run: 'make' }, { agent: PLAIN }]],
  'mid-work': [[...said(PLAIN), EDIT], worked(PLAIN)],
  'names-edited-file': [worked(NAMED), said(NAMED)],
  'advice-before-edits': [
    [...said(PLAIN), ...AFTER],
    [...worked(PLAIN), ...AFTER],
  ],
  'thinking-aloud': [said(`${PLAIN}${'\n\nMaybe the proxy buffers whole responses.'.repeat(12)}`)],
  'after-a-stop': [[ASK, { agent: 'Reading.', stop: true }, ...typed(PLAIN)]],
  'answers-prompt': [[{ user: 'How do pieces reach the browser?' }, { agent: PLAIN }]],
  'recurring-topic': [then('The browser drops pieces.')],
  'user-topic': [then('The browser drops pieces.')],
  'last-word': [said(PLAIN), then('The browser drops pieces.')],

  'fault-persists': [then('same error')],
  'amid-debugging': [
    [{ user: 'The export crashes.' }, { agent: PLAIN }, { user: 'Now the import fails.' }],
    then('Now the import fails.'),
  ],
  'objection-follows': [then('No, send everything at once.')],
  'praise-follows': [then('Perfect, thanks.'), then('Thanks, but the export crashes.')],
  'undo-follows': [then('Revert that.')],
  'in-next-prompt': [then('Smaller pieces then.'), then('Translate the emails.')],
  'file-edited-often': [
    [...worked(PLAIN), ...worked('Fine.')],
    [...worked(PLAIN), ...AFTER],
  ],
  rediagnosed: [said(`${PLAIN}\n\nThe root cause is that the browser drops pieces.`)],
  'removed-later': [then('Go on.', 'Removed the small browser pieces.'), then('Go on.', 'Removed the login banner.')],
  'name-removed': [
    [...said(NAMED), ...said('Removed export.ts entirely.')],
    [...said(NAMED), ...said('Removed login.ts entirely.')],
  ],
  'tally-before-edits': [[...said('Rows: all 12 tests pass.'), ...AFTER], said('Rows: all 12 tests pass.')],
};

function subjectIn(steps) {
  const read = readChat(chat(steps), true);
  const spoken = read.exchanges.flatMap((exchange) =>
    [...exchange.typed, ...exchange.pasted, ...exchange.said].map((passage) => ({ passage, exchange })),
  );
  return { ...spoken.find((each) => /\brows\b/i.test(each.passage.text)), chat: read, topics: new Topics(read) };
}

test.each(Object.entries(CASES))('%s tells two passages apart', (name, [more, less = said(PLAIN)]) => {
  expect(Number(SIGNALS[name](subjectIn(more)))).toBeGreaterThan(Number(SIGNALS[name](subjectIn(less))));
});

test('paired and fits-partner tell what a passage is quoted with', () => {
  const beside = (user) => ({ ...subjectIn(said(PLAIN)), partner: user && subjectIn(typed(user)).passage });
  const values = (subject) => [SIGNALS.paired(subject), SIGNALS['fits-partner'](subject)];
  expect([undefined, 'Sort rows.', 'Send rows in small pieces.'].map(beside).map(values)).toEqual([
    [false, 0],
    [true, 1 / 3],
    [true, 1],
  ]);
});

test('dead-end-turn tells an exchange whose attempt failed', () => {
  const subject = subjectIn(said(PLAIN));
  expect(SIGNALS['dead-end-turn'](subject)).toBe(false);
  subject.chat.setbacks.add(subject.exchange);
  expect(SIGNALS['dead-end-turn'](subject)).toBe(true);
});

test('every signal has a test, and counts on some scale', () => {
  const names = Object.keys(SIGNALS).sort();
  const counted = Object.values(POINTS).flatMap((scales) => Object.values(scales).flatMap(Object.keys));
  expect([...Object.keys(CASES), 'paired', 'fits-partner', 'dead-end-turn'].sort()).toEqual(names);
  expect([...new Set(counted)].filter((name) => name !== 'base').sort()).toEqual(names);
});

describe('the scales', () => {
  const REPORT = 'Added a currency_code column to the invoice rows in export.ts, so totals no longer mix currencies.';

  test('rate a report of finished work as more needed than a guess in mid-work', () => {
    const guess = [...said('Rows might arrive late through some buffer.'), EDIT];
    expect(needOf(subjectIn(worked(REPORT)))).toBeGreaterThan(3 * needOf(subjectIn(guess)));
  });

  test('rate a report that the user objects to as riskier than one that they praise', () => {
    const risk = (user) => riskOf(subjectIn([...worked(REPORT), { user }, EDIT]));
    expect(risk('No, drop the currency column from the invoice.')).toBeGreaterThan(3 * risk('Perfect, thanks.'));
  });

  test('rate a line that names nothing as more puzzling', () => {
    const puzzle = (agent) => puzzleOf(subjectIn(worked(agent)));
    expect(puzzle('But both rows still look odd')).toBeGreaterThan(3 * puzzle(REPORT));
  });
});
