import { expect } from 'vitest';
import { fillingLog, manySessions, minutesAgo } from './support/histories.js';
import { eventually, journey } from './support/journey.js';

const round = (n) => [
  { user: n === 1 ? 'Move the checkout to the new payments API' : `Step ${n}: now the next endpoint, please.` },
  { agent: `I’ll change **endpoint ${n}**:\n\n- keep \`amount\` in cents\n- pass the idempotency key` },
  {
    edit: 'src/checkout.js',
    from: 'await charge(order);\nreturn ok();',
    to: 'await charge(order, { key });\nreturn ok();',
  },
  { run: 'npm test -- checkout', fails: n === 20, output: n === 20 ? 'Error: ECONNRESET at the gateway' : '14 passed' },
  {
    agent:
      n === 20 ? 'The gateway drops idle sockets, so the retry timeout must be shorter than 30 s.' : 'That passes.',
  },
];

journey('a thousand sessions can be searched, filtered and read by keyboard, in every theme', async ({ box, open }) => {
  const steps = Array.from({ length: 24 }, (_, n) => round(n + 1)).flat();
  const log = fillingLog(steps, { id: 'long', cwd: box.root, start: minutesAgo(90), compactAt: 15 });
  box.baton('import', manySessions(box, 999), box.write('../long.jsonl', log));
  const [{ id }] = box.baton('sessions').sessions;
  box.write(
    'continuity/records/halfway.md',
    `---\nkind: checkpoint\ncreated: ${minutesAgo(88.2)}\nsession: ${id}\n---\n\n## Task\n\nHalf of the endpoints moved\n`,
  );
  const code = await open({ settings: { 'baton.meter.suggest': false } });
  const { keyboard } = code.page;

  await code.command('Baton: Search History');
  const sidebar = await code.webview('sidebar');
  await sidebar.getByRole('button', { name: 'Show all 1,000 sessions' }).click();
  const panel = await code.webview('panel');
  await panel.getByText('1,000 sessions').waitFor();
  await code.look('sessions', sidebar, panel);
  await panel.getByLabel('Filter sessions').fill('ticket 777');
  await panel.getByText('1 of 1,000 sessions').waitFor();

  await code.command('Baton: Search History');
  await sidebar.locator('input:focus').waitFor();
  await keyboard.type('gateway sockets');
  await keyboard.press('ArrowDown');
  await sidebar.locator('[role=option]:focus', { hasText: 'idle sockets' }).waitFor();
  await keyboard.press('ArrowUp');
  await sidebar.locator('input:focus').waitFor();
  await keyboard.press('Enter');
  const found = panel.locator('[aria-current]');
  expect(await found.getAttribute('aria-label')).toBe('Turn 40, Claude Code');
  const marked = await panel.evaluate(() => [...CSS.highlights.get('sought')].map(String));
  expect(marked).toEqual(expect.arrayContaining(['gateway', 'sockets']));
  await found.getByRole('button', { name: 'Edited src/checkout.js' }).click();
  expect(await found.locator('ins').innerText()).toBe('await charge(order, { key });');

  await sidebar.getByLabel('Search history').fill('retry timeout');
  await sidebar.getByRole('button', { name: 'Filters' }).click();
  await sidebar.getByRole('button', { name: 'Show more results' }).waitFor();
  await code.look('search', sidebar, panel);
  await sidebar.getByRole('combobox', { name: 'Said by' }).selectOption('user');
  await sidebar.getByRole('combobox', { name: 'Agent', exact: true }).selectOption('codex');
  await sidebar.getByRole('button', { name: 'Clear Filters' }).click();
  await sidebar.getByRole('option', { name: 'retry timeout' }).first().waitFor();

  await panel.getByText('1 compaction').waitFor();
  await panel.getByText('1 checkpoint').waitFor();
  await panel.getByRole('slider').press('Home');
  await keyboard.press('Enter');
  await panel.locator('[aria-current][aria-label="Turn 1, You"]').waitFor();
  await panel.getByRole('button', { name: 'Go to the Top' }).click();
  await panel.getByText('The context was compacted').waitFor();
  // No short word: one could be part of the sandbox's random name, which is in the edits' paths.
  await sidebar.getByLabel('Search history').fill('xqzvk++ " NOT qzxvk');
  await sidebar.getByText('No results').waitFor();
  await code.look('chart', sidebar, panel);

  await sidebar.getByLabel('Search history').fill('invoice');
  await code.page.setViewportSize({ width: 560, height: 760 });
  await eventually(async () => expect(await panel.evaluate(() => innerWidth)).toBeLessThan(400));
  await code.look('narrow', sidebar, panel);

  await code.savedInView('baton.history', 'invoice');
  await code.page.reload();
  const [sidebarAgain, panelAgain] = [await code.webview('sidebar'), await code.webview('panel')];
  expect(await sidebarAgain.getByLabel('Search history').inputValue()).toBe('invoice');
  await panelAgain.getByRole('heading', { name: 'Move the checkout' }).waitFor();
});
