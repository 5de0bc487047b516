import { describe, expect, test } from 'vitest';
import { mined, textsBy, textsOf } from './support.js';

const REPORT = 'The cart badge shows a wrong count after checkout.';
const CHANGE = 'I replaced the useMemo in CartBadge with a store selector.';
const attempt = (agent = CHANGE, user = REPORT) => [{ user }, { edit: 'src/badge.tsx' }, { agent }];
const approaches = (steps) => mined(steps).flatMap(({ kind, approach }) => (kind === 'dead-end' ? approach : []));

describe('the approach of a fix that failed', () => {
  test('is the change, and not the diagnosis, the cheer or the tally around it', () => {
    const agent = `The badge count is stale because CartBadge memoises it. ${CHANGE} All 12 tests pass. It is fixed now!`;
    expect(approaches([...attempt(agent), { user: 'still wrong' }])).toEqual([CHANGE]);
  });

  test.each([
    'I see that CartBadge reads the count from the store on mount.',
    'I updated badge.tsx to fix the issue.',
    'The count went stale when I added the useMemo to CartBadge.',
    'The useMemo I added to CartBadge keeps the old count.',
    'I added debug logging to CartBadge and the checkout reducer.',
    'I replaced the useMemo in CartBadge ──────── Complaint: totals drift',
    'If the count is stale, I replaced the wrong selector in CartBadge.',
  ])('is never “%s”', (agent) => expect(approaches([...attempt(agent), { user: 'still wrong' }])).toEqual([]));

  test.each([
    ['Troquei o useMemo do CartBadge por um seletor.', 'continua igual'],
    ['Cambié el useMemo de CartBadge por un selector.', 'no funciona'],
    ['J’ai remplacé le useMemo de CartBadge par un sélecteur.', 'toujours pareil'],
    ['Ich habe useMemo in CartBadge durch einen Selektor ersetzt.', 'keine Änderung'],
    ['Я заменил useMemo в CartBadge на селектор.', 'без изменений'],
    ['我把 CartBadge 里的 useMemo 改成了选择器。', '还是这样'],
    ['useMemo 改为 selectCount', '没改好'],
    ['CartBadge now calls resetCart on checkout.', 'nope'],
    ['CartBadge の useMemo をセレクタに変更しました。', '直らない'],
    ['CartBadge의 useMemo를 셀렉터로 교체했습니다.', '여전히 안 돼요'],
    ['Mình đã thay useMemo trong CartBadge bằng selector.', 'vẫn như cũ'],
  ])('can be “%s”', (agent, user) => expect(approaches([...attempt(agent), { user }])).toEqual([agent]));

  test('is not a change made for a new wish that came with the complaint', () => {
    const user = 'The cart count is still wrong and the page should show a coupon preview';
    expect(approaches([...attempt('Added a couponPreview panel to the cart page.', user), { user: 'nope' }])).toEqual(
      [],
    );
  });

  test('can be an announced change, if an edit follows', () => {
    const announced = [{ user: REPORT }, { agent: 'Let me wrap the CartBadge update in flushSync:' }];
    expect(approaches([...announced, { edit: 'badge.tsx' }, { user: 'same problem' }])).toEqual([
      'Let me wrap the CartBadge update in flushSync',
    ]);
    expect(approaches([...announced, { user: 'same problem' }])).toEqual([]);
  });

  test('is cut from the announcements that an export ran together', () => {
    const agent = 'Let me check the store: Now let me wrap the CartBadge update in flushSync:\n```\na();\nb();\n```';
    expect(approaches([{ user: REPORT }, { agent }, { user: 'same problem' }])).toEqual([
      'Now let me wrap the CartBadge update in flushSync',
    ]);
  });

  test('can be an item under “by:”', () => {
    const steps = [
      ...attempt('I fixed it by:\n1. Wrapping the CartBadge update in flushSync'),
      { user: 'same problem' },
    ];
    expect(approaches(steps)).toEqual(['Wrapping the CartBadge update in flushSync']);
  });

  test('is not taken from an answer that thinks aloud', () => {
    const guesses = Array.from({ length: 12 }, (_, at) => `Maybe reducer${at} drops the checkout action early.`);
    expect(approaches([...attempt([...guesses, CHANGE].join('\n\n')), { user: 'still wrong' }])).toEqual([]);
  });

  test('can be advice with its command, unless it is one of many', () => {
    const advised = (agent) => approaches([{ user: REPORT }, { agent }, { user: 'not working' }]);
    expect(advised('Reinstall the store package:\n```\nnpm i cart-store@2\n```')).toEqual([
      'Reinstall the store package: `npm i cart-store@2`',
    ]);
    expect(advised('- Set STORE_MODE to sync.\n- Remove the cartCache key.\n- Disable the badgeWorker flag.')).toEqual(
      [],
    );
  });

  test('is the one of several changes that the complaint is about', () => {
    const agent = `## Footer links\nI moved the legalLinks list into the footer grid.\n\n## Wrong badge count\n${CHANGE}`;
    const steps = [...attempt(agent), { user: 'The badge count is still wrong after a guest checkout.' }];
    expect(approaches(steps)).toEqual([CHANGE]);
  });
});

describe('a run of attempts', () => {
  const second = [
    { user: 'still wrong' },
    { edit: 'store.ts' },
    { agent: 'I moved resetCart before the redirect call.' },
  ];

  test('gives each the fault that opened it', () => {
    expect(textsOf('dead-end', [...attempt(), ...second, { user: 'nope' }])).toEqual([
      `${CHANGE} → Did not solve “The cart badge shows a wrong count after checkout”. User: “still wrong”`,
      'I moved resetCart before the redirect call. → Did not solve “The cart badge shows a wrong count after checkout”. User: “nope”',
    ]);
  });

  test('looks past a plea or a guess for the fault', () => {
    for (const user of [
      'Still wrong. Please read the whole thing carefully today.',
      'Maybe the checkout reducer has a bug.',
    ]) {
      const steps = [...attempt(), { user }, ...second.slice(1), { user: 'nope' }];
      expect(textsOf('dead-end', steps).at(-1)).toContain('redirect call. → Did not solve “The cart badge shows');
    }
  });

  test('takes the fault from the diagnosis after a screenshot', () => {
    const cause = 'The root cause is that the badge keeps a stale count after checkout';
    expect(
      textsOf('dead-end', [...attempt(`${cause}.\n\n${CHANGE}`, 'I get this error'), { user: 'same error' }]),
    ).toEqual([`${CHANGE} → Did not help with “${cause}”. User: “same error”`]);
  });

  test('does not take pasted code for the fault', () => {
    const report = `${REPORT}\n\n\`\`\`\n} catch (error) {\n\`\`\``;
    expect(textsOf('dead-end', [...attempt(CHANGE, report), { user: 'nope' }])[0]).toContain('“The cart badge shows');
  });

  test('leaves its last attempt standing', () => {
    expect(approaches([...attempt(), ...second, { user: 'thanks' }])).toEqual([CHANGE]);
  });

  test('is not continued by a log that opens alike and ends in another error', () => {
    const log = (last) => `ERROR analytics blocked by client\nTypeError: ${last} is undefined`;
    const steps = (last) => [...attempt(CHANGE, log('cartItems')), { user: log(last) }];
    expect([approaches(steps('cartItems')), approaches(steps('couponCode'))]).toEqual([[CHANGE], []]);
  });
});

describe('a fix is no dead end', () => {
  test.each([
    ['when it helped', [{ user: 'Better, but the badge count is still wrong after checkout.' }]],
    ['when the fault shows elsewhere', [{ user: 'Same problem with the wishlist badge.' }]],
    ['when it lacked a place', [{ user: 'still wrong' }, { agent: 'I missed the mobile header, which has its own.' }]],
    ['when it had not run', [{ user: 'still wrong' }, { agent: 'The server needs a restart to load it.' }]],
    ['when it works after all', [{ user: 'still wrong' }, { agent: 'Which page?' }, { user: 'Oh, it works now.' }]],
  ])('%s', (_, rest) => expect(approaches([...attempt(), ...rest])).toEqual([]));

  test('unless the cache was blamed in vain', () => {
    const rest = [{ user: 'still wrong' }, { agent: 'That is the browser cache.' }, { user: 'still wrong' }];
    expect(approaches([...attempt(), ...rest])).toEqual([CHANGE]);
  });
});

test('retracted-change: the agent takes back a change that it names', () => {
  const report = { user: 'The header crashes on login.' };
  const steps = (agent) => [...attempt(), report, { agent }];
  expect(textsBy('retracted-change', steps('I will revert the store selector.'))).toEqual([
    `${CHANGE} → User: “The header crashes on login”. Agent: “I will revert the store selector”`,
  ]);
  expect(approaches(steps('I will revert the footer colour.'))).toEqual([]);
  expect(approaches(steps('My previous change with the store selector broke the header.'))).toEqual([]);
});

describe('a change that stays is no dead end', () => {
  test('when it was a feature, and no cure', () => {
    const steps = attempt('I added a CouponField input under the totals.', 'Please add coupons to the cart page.');
    expect(approaches([...steps, { user: 'not working' }])).toEqual([]);
  });

  test('when the user dictated it', () => {
    const steps = attempt('I set BADGE_PORT to 8081.', 'The badge fails to load. Set BADGE_PORT to 8081.');
    expect(approaches([...steps, { user: 'not working' }])).toEqual([]);
  });

  test.each([
    'It should be right now. I also added a softShadow class to the icon.',
    '- A fresh count on each render\n- Added a softShadow class to the icon',
    'I updated renderCount in the CartView.',
  ])('when it was made on the side, or is not told: %s', (agent) =>
    expect(approaches([...attempt(agent), { user: 'still wrong' }])).toEqual([]),
  );

  test('when the agent only explains, and the user leaves it at that', () => {
    const rest = [{ user: 'still wrong' }, { agent: 'Gift cards count as one item.' }, { user: 'I see.' }];
    expect(approaches([...attempt(), ...rest])).toEqual([]);
  });
});

test('redone-on-objection: the user says no, and the agent does it again', () => {
  const no = [{ user: 'No, I meant the selector in the mobile drawer.' }, { edit: 'drawer.tsx' }];
  expect(textsBy('redone-on-objection', [...attempt(), ...no])).toHaveLength(1);
  expect(approaches([...attempt(), { user: 'No, I want round corners on it.' }, no[1]])).toEqual([]);
  expect(approaches([...attempt(`${CHANGE} Do you want the same in the footer?`), ...no])).toEqual([]);
});

test('of two pasted errors, only the change for the one that comes back has failed', () => {
  const [first, second] = ['Badge.swift:4:9 Missing import of Combine', 'Cart.swift:8:2 Extra argument total in call'];
  const agent =
    '1. Badge.swift: Added the Combine import for ObservableObject\n2. Cart.swift: Renamed the total argument to grandTotal';
  expect(approaches([...attempt(agent, `${first}\n${second}`), { user: second }])).toEqual([
    'Cart.swift: Renamed the total argument to grandTotal',
  ]);
});

test('a fault may be reported by a bare denial', () => {
  const steps = (user) => [
    { user },
    { edit: 'a.css' },
    { agent: 'I added overflow-x hidden to the .invoice wrapper.' },
    { user: 'still the same' },
    { edit: 'a.css' },
  ];
  expect(textsOf('dead-end', steps('the invoice footer is not centred'))).toHaveLength(1);
  expect(textsOf('dead-end', steps('please do not centre the invoice footer'))).toEqual([]);
});

test('a new feature that the user finds wanting is a note with their words, and no dead end', () => {
  const agent = 'I added a sticky header to the invoice_table component.';
  const steps = (user) => [{ user: 'Please give the invoice table a header.' }, { edit: 'a.css' }, { agent }, { user }];
  const note = mined(steps('not working')).find(({ rule }) => rule === 'doubted-fix');
  expect(note).toMatchObject({ kind: 'context', text: `${agent} → User, next: “not working”`, about: { turn: 3 } });
  expect(note).not.toHaveProperty('approach');
  expect(textsBy('doubted-fix', steps('Better, but it is still too tall.'))).toEqual([]);
  expect(textsBy('doubted-fix', steps('Now translate the emails.'))).toEqual([]);
});
