import { expect, test } from 'vitest';
import { allTexts } from './support.js';

const ASIDE = 'The root cause is that the driver buffers every row of export.ts in memory.';
const SUMMARY = 'Added a currency_code column to the invoice rows in export.ts.';
const RULE = 'Never touch the migrations folder.';
const EARLY = [{ user: RULE }, { agent: ASIDE }, { edit: 'src/export.ts' }, { agent: SUMMARY }];
const later = (characters) => [
  { user: 'Go on.' },
  { agent: `\`\`\`\n${'x\n'.repeat(characters / 2)}\`\`\`` },
  { user: 'Go on.' },
  { agent: 'Fine.' },
];

test('an old answer of a very long session is read for its summary alone, and its prompt whole', () => {
  expect(allTexts([...EARLY, ...later(100_000)])).toContain(ASIDE);
  const skimmed = allTexts([...EARLY, ...later(500_000)]);
  expect(skimmed).not.toContain(ASIDE);
  expect(skimmed).toContain(SUMMARY);
  expect(skimmed).toContain(RULE);
});
