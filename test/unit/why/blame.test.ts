import * as prettier from 'prettier';
import { describe, expect, test } from 'vitest';
import { Anchors } from '../../../extension/core/why/anchors.js';
import { blame } from '../../../extension/core/why/blame.js';
import { findFunctions } from '../../../extension/core/why/functions.js';

/** Returns a function that gives the position of the edit behind the line with `needle`. Each edit is a turn. */
function blamed(edits, text, prose = false) {
  const anchors = new Anchors(
    edits.map((edit, turn) => ({ session: 's', turn, ...edit })),
    prose,
  );
  const claims = blame(anchors, text);
  const lines = text.split('\n');
  return (needle, nth = 0) => {
    const at = lines.flatMap((line, index) => (line.includes(needle) ? index : []))[nth];
    if (at === undefined) throw new Error(`No line has ${needle}`);
    return claims[at] && (claims[at].certain ? claims[at].edit : `likely ${claims[at].edit}`);
  };
}

const UPLOAD = `export async function upload(file, bucket) {
  const signed = await signer.presign({ bucket: bucket.name, key: "uploads/" + file.name, ratio: 0.50 });
  if (!signed) {
    return null;
  }
  return transport.put(signed.url, file.stream);
}
`;
const REMOVE = `export function remove(file) {
  journal.append('removed', file.name);
  return transport.erase(file.name);
}
`;
const PUT = '  return transport.put(signed.url, file.stream);';
const RETRY = '  await backoff.wait(attempt => attempt * jitterMs);';
const EDITS = [
  { written: UPLOAD + REMOVE, whole: true },
  { replaced: `  }\n${PUT}`, written: `  }\n${RETRY}\n${PUT}` },
];
const FILE = UPLOAD.replace(PUT, `${RETRY}\n${PUT}`);

describe('a line keeps its edit', () => {
  test.each([
    ['narrow', { printWidth: 30, useTabs: true, singleQuote: true, semi: false }],
    ['wide', { printWidth: 200, tabWidth: 8, trailingComma: 'all' }],
  ])('through a %s format', async (_, style) => {
    const by = blamed(EDITS, await prettier.format(FILE + REMOVE, { parser: 'babel', ...style }));
    expect([by('bucket.name'), by('ratio'), by('jitterMs'), by('file.stream')]).toEqual([0, 0, 1, 0]);
  });

  test('through moves, reordering, new lines around it and CRLF', () => {
    const by = blamed(EDITS, `// by hand\n${RETRY}\n${REMOVE}\n${UPLOAD}`.replaceAll('\n', '\r\n'));
    expect([by('by hand'), by('jitterMs'), by('journal'), by('presign')]).toEqual([null, 1, 0, 0]);
  });

  test('when lines that were wrapped are joined', () => {
    const by = blamed(
      [{ written: 'notify(\n  customer.email,\n  "Your parcel left",\n)' }],
      "notify(customer.email, 'Your parcel left');",
    );
    expect(by('notify')).toBe(0);
  });

  test('when a comment or a paragraph is wrapped anew', () => {
    const comment = blamed(
      [{ written: '// The queue drains slowly on weekends, so wait longer.' }],
      '// The queue drains slowly\n// on weekends, so wait longer.',
    );
    const prose = blamed(
      [{ written: '* Deploys *always* wait for the nightly backup' }],
      '- Deploys _always_ wait\n  for the nightly backup',
      true,
    );
    expect([comment('weekends'), prose('nightly')]).toEqual([0, 0]);
  });

  test('when a later edit carries it along, or a rewrite keeps it in another shape', async () => {
    const rewritten = `${await prettier.format(FILE, { parser: 'babel', printWidth: 40 })}export const ceilingBytes = 5000;\n`;
    const by = blamed([...EDITS, { written: rewritten, whole: true }], rewritten);
    expect([by('file.stream'), by('bucket.name'), by('jitterMs'), by('ceilingBytes')]).toEqual([0, 0, 1, 2]);
  });

  test('when one turn moves it with two edits', () => {
    const line = "  journal.append('removed', file.name);";
    const moves = [
      { turn: 1, replaced: PUT, written: `${line}\n${PUT}` },
      { turn: 1, replaced: `export function remove(file) {\n${line}`, written: 'export function remove(file) {' },
    ];
    expect(blamed([EDITS[0], ...moves], UPLOAD.replace(PUT, `${line}\n${PUT}`))('journal')).toBe(0);
  });

  test('when a later edit removed it and git brought it back', () => {
    expect(blamed([...EDITS, { replaced: RETRY, written: '' }], FILE)('jitterMs')).toBe(1);
  });
});

describe('a line goes to the later edit', () => {
  test('that changed a few words of it', () => {
    const by = blamed([EDITS[0], { replaced: 'ratio: 0.50', written: 'ratio: 0.75' }], UPLOAD.replace('0.50', '0.75'));
    expect([by('ratio'), by('transport.put')]).toEqual([1, 0]);
  });

  test('that wrote it again after it was removed', () => {
    expect(blamed([...EDITS, { replaced: RETRY, written: '' }, { written: RETRY }], FILE)('jitterMs')).toBe(3);
  });

  test('as likely, where no edit shows the whole line', () => {
    const by = blamed(
      [{ replaced: 'timeoutMs: 30', written: 'timeoutMs: slowLinkMs' }],
      'connect(host, { timeoutMs: slowLinkMs, keepAlive });',
    );
    expect(by('connect')).toBe('likely 0');
  });
});

describe('no claim is made', () => {
  test('on a line that any file could have', () => {
    const by = blamed(EDITS, FILE);
    expect([by('return null'), by('  }')]).toEqual([null, null]);
  });

  test('on a short line away from its neighbours', () => {
    expect(
      blamed(EDITS, 'function other(signed) {\n  if (!signed) {\n    complain();\n  }\n}')('if (!signed)'),
    ).toBeNull();
  });

  test('on a person’s line that an edit only had as context', () => {
    const own = 'const legacyRate = lookupRate(region);';
    const by = blamed(
      [{ replaced: own, written: `${own}\naudit.record(legacyRate);` }],
      `${own}\naudit.record(legacyRate);`,
    );
    expect([by('lookupRate'), by('audit')]).toEqual([null, 0]);
  });

  test.each([
    ['an operator', 'if (stock.count <= order.quantity) refuse(order);'],
    ['a value', 'if (stock.count < order.quantity) refuse(order, 2);'],
    ['its end', 'if (stock.count < order.quantity)'],
  ])('on a line of which a person changed %s', (_, line) => {
    expect(blamed([{ written: 'if (stock.count < order.quantity) refuse(order);' }], line)('stock')).toBeNull();
  });

  test('on copies that nothing tells apart, while their neighbours settle others', () => {
    const flush = 'metrics.flush(reporter);';
    const [first, second] = [`closeInvoices();\n${flush}`, `closeShipments();\n${flush}`];
    const by = blamed(
      [{ written: first }, { replaced: 'pending();', written: second }],
      `${second}\nmine();\n${flush}\nmineToo();\n${first}`,
    );
    expect([0, 1, 2].map((nth) => by('flush', nth))).toEqual([1, null, 0]);
    expect(blamed([{ written: flush }], `${flush}\nmine();\n${flush}`)('flush')).toBeNull();
  });
});

test('functions are found by their shape in several languages', () => {
  const text = [
    'class Cart:',
    '    def total(self):',
    '        return 1',
    '',
    'func (c *Cart) Add(',
    '\titem Item,',
    ') error {',
    '\treturn nil',
    '}',
    'if (ready) {',
    '}',
    'export const clear = async (cart) => {',
    '  cart.reset();',
    '};',
    'public void empty(Cart cart) {',
    '  cart.reset();',
  ].join('\n');
  expect(findFunctions(text).map(({ start, end }) => [start, end])).toEqual([
    [1, 2],
    [4, 7],
    [11, 12],
    [14, 15],
  ]);
});
