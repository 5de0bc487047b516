import { expect, test } from 'vitest';
import { readChat } from '../../../extension/core/mining/chat.js';
import { SIGNALS } from '../../../extension/core/mining/signals.js';
import { chat } from './support.js';

const PLAIN = 'Rows reach the browser in small pieces.';
const ASK = { user: 'Go on.' };
const said = (agent) => [ASK, { agent }];
const typed = (user) => [{ user }];
const AFTER = [ASK, { agent: 'Fine.' }, ASK, { edit: 'a.ts' }];
const MANY =
  'Invoices list buyers, sellers, currencies, taxes, discounts, refunds, coupons, carriers, depots and parcels weekly. ';

/** For each signal, a chat whose passage about rows has more of it, and one that has less. */
const CASES = {
  late: [
    [...AFTER, ...said(PLAIN)],
    [...said(PLAIN), ...AFTER],
  ],
  'live-edge': [said(PLAIN), [...said(PLAIN), ...AFTER]],
  'first-answer': [said(PLAIN), [...AFTER, ...said(PLAIN)]],
  'mid-work': [[...said(PLAIN), { run: 'make' }]],
  leads: [said(PLAIN), said(`${MANY}\n\n${PLAIN}`)],
  listed: [said(`- ${PLAIN}`)],
  'long-answer': [said(`${PLAIN}\n\n${MANY}`)],
  substance: [said(`${PLAIN} ${MANY}`)],
  names: [said('Rows reach the browser through export.ts.')],
  'on-topic': [[...said(PLAIN), ...typed('The browser drops rows.')]],
  'answers-prompt': [[{ user: 'How do pieces reach the browser?' }, { agent: PLAIN }]],
  'line-numbers': [said('Rows reach the browser at line 12.')],
  question: [typed('Rows reach the browser in pieces?')],
  complaint: [
    [{ user: 'Rows fail in the browser.' }, { agent: 'Fine.' }, ...AFTER],
    typed('Rows fail in the browser.'),
  ],
  leaning: [said(`## Notes\n\n- ${MANY.repeat(2)}\n\nBut rows reach the browser in pieces.`)],
  fleeting: [
    [...said('Rows currently reach the browser late.'), ...AFTER],
    said('Rows currently reach the browser late.'),
  ],
  chore: [typed('Check the rows in the browser.')],
  'cut-short': [typed('Rows reach the browser like so:')],
  'long-prompt': [typed(`${MANY.repeat(3)}${PLAIN}`), typed(PLAIN)],
  'taken-up': [[...said(PLAIN), ...typed('Smaller pieces then.')]],
  'turn-changed-files': [[ASK, { edit: 'a.ts' }, { agent: PLAIN }]],
  'thinking-aloud': [said(`${PLAIN}${'\n\nMaybe the proxy buffers whole responses.'.repeat(12)}`)],
  'bare-note': [said(PLAIN), said('Rows reach the browser late because of buffering.')],
  'reports-work': [[ASK, { edit: 'a.ts' }, { agent: 'Added rows to the browser view.' }]],
  contrast: [said('Rows reach the browser without a buffer.')],
  open: [said('Rows have not reached the browser.')],
  attempt: [said('Rows reach the browser by another approach.')],
  chatter: [typed('Thanks, rows reach the browser.')],
  hedge: [said('Rows probably reach the browser late.')],
  reason: [said('Rows reach the browser late because of buffering.')],
  choice: [said('Rows reach the browser compressed by default.')],
  trap: [said('Rows reach the browser only with permission.')],
  standing: [said('Rows must reach the browser sorted.')],
  deferred: [said('Rows reach the browser unsorted for now.')],
  goal: [said('The goal is rows reaching the browser quickly.')],
};

function valueOf(signal, steps) {
  const read = readChat(chat(steps), true);
  const spoken = read.exchanges.flatMap((exchange) =>
    [...exchange.typed, ...exchange.said].map((passage) => ({ passage, exchange })),
  );
  const { passage, exchange } = spoken.find((each) => /\brows\b/i.test(each.passage.text));
  const elsewhere = spoken.filter((each) => each.exchange !== exchange).flatMap((each) => each.passage.terms);
  const topics = new Map(elsewhere.map((term) => [term, 1]));
  return Number(signal.of({ kind: 'context', text: passage.text, passage, exchange, chat: read, topics }));
}

test.each(SIGNALS)('$name tells two passages apart', (signal) => {
  const [more, less = said(PLAIN)] = CASES[signal.name];
  expect(valueOf(signal, more)).toBeGreaterThan(valueOf(signal, less));
});
