import { describe, expect, test } from 'vitest';
import { composeBriefing } from '../../../extension/core/handoff/briefing.js';
import { runsOf } from '../../../extension/core/handoff/briefing-runs.js';
import { readChat } from '../../../extension/core/mining/chat.js';
import { mine } from '../../../extension/core/mining/mine.js';
import { chat, mined, OPENING } from './support.js';

const EDIT = { edit: 'src/export.ts' };
const fragment = (text, nth, block = nth, more = {}) => ({ text, citation: '4', place: { nth, block, ...more } });
const joined = (...fragments) => runsOf(fragments).map(({ text }) => text);

describe('passages of one answer', () => {
  test('share a line when they share a paragraph, with a mark for what lay between', () => {
    expect(joined(fragment('Rows stream.', 0, 0), fragment('Memory stays flat.', 1, 0))).toEqual([
      'Rows stream. Memory stays flat.',
    ]);
    expect(joined(fragment('Rows stream.', 0, 0), fragment('Memory stays flat.', 2, 0))).toEqual([
      'Rows stream. … Memory stays flat.',
    ]);
    expect(joined(fragment('Rows stream.', 0), fragment('Taxes round up.', 1))).toHaveLength(2);
  });

  test('give the label of their list once', () => {
    expect(joined(fragment('Columns: id; total', 0), fragment('Columns: tax', 1))).toEqual(['Columns: id; total; tax']);
  });

  test('keep their label on a new line when the first is full', () => {
    const long = `Columns: ${'total; '.repeat(79)}id`;
    expect(joined(fragment(long, 0), fragment('Columns: tax', 1))).toEqual([long, 'Columns: tax']);
  });

  test('keep a label that the line only mentions', () => {
    const texts = ['Orders live in PostgreSQL, unlike on staging.', 'staging: orders live in SQLite.'];
    expect(joined(...texts.map((text, nth) => fragment(text, nth)))).toEqual(texts);
  });

  test('never share a line with those of another turn', () => {
    expect(joined(fragment('Columns: id', 0), { ...fragment('Columns: tax', 1), citation: '6' })).toHaveLength(2);
  });

  test('show that a list goes on', () => {
    const list = Array.from({ length: 30 }, (_, n) => `- shop_${n}.example.com`).join('\n');
    const [first, second] = mined([{ user: 'Go on.' }, EDIT, { agent: `Added these mail domains:\n${list}` }])
      .slice(1)
      .map((item) => ({ ...item, citation: '4' }));
    expect(joined(first)).toEqual([`${first.text} …`]);
    expect(joined(first, second)[0]).toContain(`${first.text}; shop_`);
  });
});

describe('the story', () => {
  const note = (id, turn, text, fields = {}) => ({
    ...mined([])[0],
    ...{ id, turn, text, kind: 'context', role: turn % 2 ? 'user' : 'assistant', weight: 3, place: undefined },
    ...fields,
  });
  const about = { text: 'Why is the export slow?', turn: 3 };
  const story = (items, budget = 2000) => composeBriefing({ session: chat(OPENING), items, budget }).text;

  test('quotes a request once, above its answers, and the next prompt once, below them', () => {
    const reaction = 'No, leave the driver alone.';
    expect(
      story([
        note('a', 4, 'The driver buffers rows.', { about, reaction }),
        note('b', 4, 'Swap in a cursor library.', { about, reaction, stance: 'proposed' }),
        note('c', 6, 'Indexes are missing too.', { about, stance: 'mid-work' }),
      ]),
    ).toContain(`- User: “Why is the export slow?” [3]
  - The driver buffers rows. [4]
  - (proposed) Swap in a cursor library. [4]
  - (mid-work) Indexes are missing too. [6]
- User: “No, leave the driver alone.” [5]
`);
  });

  test('quotes two parts of a prompt as one', () => {
    const [first, third] = [0, 2].map((nth) => ({ place: { nth, block: 0 } }));
    expect(story([note('a', 3, 'Sort by date.', first), note('b', 3, 'Hide refunds.', third)])).toContain(
      '- User: “Sort by date. … Hide refunds.” [3]\n',
    );
  });

  test('adds to a prompt the part that an answer needs', () => {
    const second = { ...about, place: { nth: 1, block: 0 } };
    const items = [
      note('a', 3, 'Rename the table.', { place: { nth: 0, block: 0 } }),
      note('b', 4, 'It buffers.', { about: second }),
    ];
    expect(story(items)).toContain(`- User: “Rename the table. ${about.text}” [3]\n  - It buffers. [4]`);
  });

  test('keeps a question and its “yes” apart, and in order', () => {
    const question = 'Shall I write the failing formatRow test for quoted cells?';
    const result = 'The formatRow helper in export.ts doubles each quote mark within a quoted cell.';
    const steps = [
      { user: 'The export should quote cells with commas.' },
      { agent: question },
      { user: 'Yes' },
      EDIT,
      { agent: result },
    ];
    expect(story(mined(steps))).toContain(`\n- ${question} → User: “Yes” [5]\n- ${result} [6]\n`);
  });

  test('marks a pinned proposal in another session too', () => {
    const pinned = note('a', 4, 'Drop the archive table.', { session: 'ffff0000', stance: 'proposed', pinned: true });
    expect(story([pinned])).toContain('- (proposed) Drop the archive table. [ffff0000 4]');
  });

  test('does not repeat a request that heads a result', () => {
    const text = story([note('a', 3, about.text), note('b', 4, 'Added an index.', { about, kind: 'done' })]);
    expect(text.split(about.text)).toHaveLength(2);
    expect(text).toContain(`## Done\n- User: “${about.text}” [3]\n  - Added an index. [4]\n`);
  });

  test('leaves out a request that its answer can spare only when room is short', () => {
    const words = (n) => ['alpha', 'beta', 'gamma', 'delta'].map((word) => `${word}${n}`).join(' ');
    const items = (spare) => [
      note('a', 4, 'The driver buffers rows.', { about: { ...about, spare }, weight: 9 }),
      ...Array.from({ length: 60 }, (_, n) => note(`n${n}`, 2 * n + 6, words(n))),
    ];
    expect(story(items(true), 2000)).toContain(about.text);
    expect(story(items(true), 300)).toContain('\n- The driver buffers rows. [4]');
    expect(story(items(false), 300)).toContain(about.text);
  });
});

describe('a note’s stance', () => {
  const stanceOf = (text, steps) => mine(chat([...OPENING, ...steps])).find((item) => item.text === text).stance;
  const proposal = 'One option is to move the order_rows export in export.ts to a nightly worker queue.';
  const asked = [{ user: 'How can the order_rows export get faster?' }, { agent: proposal }];

  test('is “proposed” for advice that later turns followed', () => {
    expect(stanceOf(proposal, [...asked, { user: 'Thanks.' }, { agent: 'Fine.' }])).toBe('proposed');
    expect(stanceOf(proposal, asked)).toBeUndefined();
    const reported = { agent: `Added an index to order_rows.\n\n${proposal}` };
    expect(stanceOf(proposal, [asked[0], reported, { user: 'Thanks.' }, { agent: 'Fine.' }])).toBeUndefined();
  });

  test('is “mid-work” before an edit', () => {
    const text = 'The order_rows view in export.ts joins refunds twice for each invoice.';
    expect(stanceOf(text, [asked[0], { agent: text }, EDIT, { agent: 'Fine.' }])).toBe('mid-work');
    expect(stanceOf(text, [asked[0], EDIT, { agent: text }])).toBeUndefined();
  });
});

describe('an answer’s summary', () => {
  const [early, late] = ['The driver buffers order rows.', 'The cursor streams order rows.'];
  const summary = (...steps) =>
    readChat(chat([{ user: 'Go on.' }, ...steps]), true)
      .exchanges[0].closing.map(({ text }) => text)
      .join(' ');

  test.each(['Let me read the driver source.', 'Checking the driver source:', 'Vou ler o código do driver.'])(
    'starts after an action that is only announced: %s',
    (announcement) => expect(summary({ agent: `${early}\n\n${announcement}\n\n${late}` })).toBe(late),
  );

  test('does not start after an offer of help', () => {
    expect(summary({ agent: `${early}\n\nLet me know what you think.\n\n${late}` })).toBe(`${early} ${late}`);
  });

  test('may be followed by one last command, if it is long', () => {
    const after = [{ run: 'npm start' }, { agent: late }];
    expect(summary(EDIT, { agent: `${early}\n\n`.repeat(30) }, ...after)).toContain(early);
    expect(summary(EDIT, { agent: early }, ...after)).toBe(late);
  });
});
