import { describe, expect, test } from 'vitest';
import { composeBriefing } from '../../../extension/core/handoff/briefing.js';
import { mine } from '../../../extension/core/mining/mine.js';
import { applyVerdicts } from '../../../extension/core/mining/verdicts.js';
import { chat, mined, OPENING } from './support.js';

const EDIT = { edit: 'src/export.ts' };
const REQUEST = 'The totals column should show euros with two decimal places.';
const ANSWER = 'The totals column now rounds halves upward and pads short amounts.';
const EXCHANGE = [{ user: REQUEST }, EDIT, { agent: ANSWER }];

function briefing(steps, request = () => ({})) {
  const session = chat([...OPENING, ...steps]);
  const items = mine(session);
  return composeBriefing({ session, items, budget: 2000, ...request(items) });
}
const itemWith = (words, items) => items.find(({ text }) => text.includes(words));

describe('an answer that names little', () => {
  test('stands under its request, which is not repeated', () => {
    const { text, included } = briefing(EXCHANGE);
    expect(text).toContain(`- User: “${REQUEST}” [3]\n  - ${ANSWER} [4]\n`);
    expect(text.split(REQUEST)).toHaveLength(2);
    expect(included).toContain(itemWith(REQUEST, mined(EXCHANGE)).id);
  });

  test('takes its request from before a "go on"', () => {
    const steps = [{ user: REQUEST }, { agent: 'Reading.' }, { user: 'Go on.' }, EDIT, { agent: ANSWER }];
    expect(itemWith(ANSWER, mined(steps)).about).toMatchObject({ text: REQUEST, turn: 3 });
  });

  test('stands under the part of the prompt that it answers', () => {
    const other = `The login banner should mention planned maintenance${', with dates and hours'.repeat(7)}.`;
    const steps = [{ user: `${other} ${REQUEST}` }, EDIT, { agent: ANSWER }];
    expect(itemWith(ANSWER, mined(steps)).about.text).toBe(REQUEST);
  });

  test('keeps its own prompt, however short, if that asks something new', () => {
    const steps = [{ user: REQUEST }, { agent: 'Fine.' }, { user: 'and negative refund totals?' }, { agent: ANSWER }];
    expect(itemWith(ANSWER, mined(steps)).about).toMatchObject({ text: 'and negative refund totals?', turn: 5 });
  });

  test.each(['/review', '0x1f 0x2e 0x3d {0} [1] (2) <3> 0x4c 0x5b 0x6a 0x79 0x88'])(
    'does not look back past %s',
    (user) => {
      const steps = [{ user: REQUEST }, { agent: 'Fine.' }, { user }, EDIT, { agent: ANSWER }];
      expect(itemWith(ANSWER, mined(steps)).about?.turn).not.toBe(3);
    },
  );

  test('marks a pasted request as pasted', () => {
    const steps = [{ user: 'TypeError: totals column is undefined\n    at pad (a.js:3:1)' }, EDIT, { agent: ANSWER }];
    expect(itemWith(ANSWER, mined(steps)).about.text).toBe('(pasted) TypeError: totals column is undefined');
  });
});

describe('a request', () => {
  const vague = { user: 'we need it wider and darker near the bottom' };

  test('that names little is quoted with the reply', () => {
    const agent = 'Updated the invoice_footer band in footer.css: wider margins and a darker fill.';
    expect(itemWith('we need', mined([vague, EDIT, { agent }])).response).toBe(`Agent: ${agent}`);
  });

  test('or else with the files that the agent edited', () => {
    expect(briefing([{ user: REQUEST }, EDIT, { edit: 'src/money.ts' }, { agent: 'Fine.' }]).text).toContain(
      `- User: “${REQUEST}” → agent edited export.ts +1 [3, 4]`,
    );
    expect(mined([{ user: REQUEST }, { agent: 'Fine.' }]).at(-1)).not.toHaveProperty('response');
  });
});

describe('a result that the user goes on to change', () => {
  const result = 'Added round green badges for the paid_at status to invoice_list.tsx in the orders page.';
  const steps = (user) => [{ user: 'Go on.' }, EDIT, { agent: result }, { user }, EDIT, { agent: 'Fine.' }];
  const change = 'Turn the round green badges into plain status text.';

  test('is no longer done, and is quoted with their words', () => {
    expect(itemWith(result, mined(steps(change)))).toMatchObject({ kind: 'context', reaction: change });
    expect(briefing(steps(change)).text).toContain(`  - ${result} [4]\n- User: “${change}”`);
  });

  test('stays done when they move on to something else', () => {
    const item = itemWith(result, mined(steps('Translate the refund emails into German.')));
    expect(item.kind).toBe('done');
    expect(item).not.toHaveProperty('reaction');
  });
});

describe('words that a person takes out', () => {
  const items = mined(EXCHANGE).map((item) => ({ ...item, at: '2026-03-02T09:00:00Z' }));
  const dismiss = (item) => [{ item, removed: { how: 'dismissed', at: '2026-03-03T09:00:00Z' } }];

  test('do not come back beside another line when struck', () => {
    const { text } = briefing(EXCHANGE, (all) => ({ struck: [itemWith(REQUEST, all).id] }));
    expect(text).toContain(`\n- ${ANSWER} [4]`);
    expect(text).not.toContain('euros');
  });

  test('nor as part of a longer request', () => {
    const rule = 'Never use floats for money.';
    const session = chat([{ user: `${REQUEST} ${rule}` }, EDIT, { agent: ANSWER }]);
    const all = mine(session);
    const struck = all.filter(({ text }) => text === rule).map(({ id }) => id);
    const notes = (request) =>
      composeBriefing({ session, items: all, budget: 2000, ...request }).text.split('## How')[1];
    expect(notes({})).toContain(rule);
    expect(notes({ struck })).not.toContain(rule);
  });

  test.each([REQUEST, ANSWER])('nor when dismissed: %s', (words) => {
    const left = applyVerdicts(items, dismiss(itemWith(words, items)));
    expect(left).toHaveLength(items.length - 1);
    expect(JSON.stringify(left)).not.toContain(words);
  });

  test('are cut from the goal that held them', () => {
    const all = mine(chat([{ user: 'Build a CSV export for the orders page. Never use the lodash library.' }]));
    const left = applyVerdicts(all, dismiss(all.find(({ kind }) => kind === 'instruction')));
    expect(left.map(({ text }) => text)).toEqual(['Build a CSV export for the orders page. …']);
  });

  test('are cut from a dead end that quoted them', () => {
    const complaint = {
      ...items[0],
      id: 'a',
      kind: 'context',
      text: 'The sidebar still overlaps the totals. Look again.',
    };
    const outcome = 'User: “The sidebar still overlaps the totals”';
    const deadEnd = { ...complaint, id: 'b', kind: 'dead-end', text: `Set z-index → ${outcome}`, outcome };
    expect(applyVerdicts([complaint, deadEnd], dismiss(complaint))).toMatchObject([
      { text: 'Set z-index → User: “…”', outcome: 'User: “…”' },
    ]);
  });

  test('head no answer in another session that repeated them', () => {
    const rule = { ...items[0], id: 'a', kind: 'instruction', text: 'Never use the lodash library in this project.' };
    const again = { ...rule, id: 'b', session: 'ffff0000' };
    const note = { ...again, id: 'c', kind: 'context', text: ANSWER, about: { text: rule.text, turn: 1 } };
    expect(JSON.stringify(applyVerdicts([again, note], dismiss(rule)))).not.toContain('lodash');
  });

  test('take no other item of their turn with them', () => {
    const end = 'when you write the files of the orders export.';
    const rule = {
      ...items[0],
      id: 'a',
      kind: 'instruction',
      text: `Always quote cells that hold commas or line breaks ${end}`,
    };
    const other = { ...rule, id: 'b', text: `Never round euro amounts before taxes are summed ${end}` };
    const open = { ...rule, id: 'c', kind: 'open', text: `User: Add a heatmap. ${rule.text}` };
    expect(applyVerdicts([other], dismiss(rule))).toMatchObject([{ id: 'b' }]);
    expect(applyVerdicts([rule], dismiss(open))).toMatchObject([{ id: 'a', text: rule.text }]);
  });

  test('stay out when another release cut them differently', () => {
    const item = itemWith(ANSWER, items);
    const earlier = {
      ...item,
      id: 'm-0000000000',
      kind: 'done',
      text: `What changed in the monthly report: ${ANSWER}`,
    };
    expect(itemWith(ANSWER, applyVerdicts(items, dismiss(earlier)))).toBeUndefined();
    expect(itemWith(ANSWER, applyVerdicts(items, dismiss({ ...earlier, turn: 9 })))).toBeDefined();
  });
});
