import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { claudeLogPath, fillingLog, minutesAgo } from './support/histories.js';
import { eventually, journey } from './support/journey.js';

const exchange = (n) => [{ user: `Port module ${n} to the new router.` }, { agent: `Module ${n} is ported.` }];

journey('with consent, the meter follows several agents and Reincarnate needs no export', async ({ box, open }) => {
  const options = { id: 'first', cwd: box.root, start: minutesAgo(0.5), perReply: 26_000, compactAt: 4 };
  const grow = (count) => {
    const steps = Array.from({ length: count }, (_, n) => exchange(n + 1)).flat();
    box.write(claudeLogPath(box, 'first'), fillingLog(steps, options));
  };
  grow(1);
  box.write(
    claudeLogPath(box, 'other', '/elsewhere'),
    claudeLog([{ user: 'A private matter' }], { id: 'other', cwd: '/elsewhere' }),
  );
  const code = await open();
  // Wide enough for the walkthrough to show its pictures.
  await code.page.setViewportSize({ width: 1600, height: 800 });
  const meterReads = (text) => eventually(async () => expect((await code.meter.innerText()).trim()).toBe(text));

  const step = (id) => code.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
  const done = (id) => step(id).locator('.codicon.complete');
  await code.command('Baton: Get Started');
  await step('find').getByRole('button', { name: 'Find My History' }).click();
  await code.dialog('Cancel');
  await code.screenshot('walkthrough');
  expect(await done('find').count()).toBe(0);
  expect(readdirSync(box.root)).toEqual(['.git']);
  await step('find').getByRole('button', { name: 'Find My History' }).click();
  await code.screenshot('consent');
  await code.dialog('Find My History');
  await code.notification('Imported 1 session with 2 turns', 'Search History');
  await done('find').waitFor();
  await meterReads('20%');

  const sidebar = await code.webview('sidebar');
  expect(await done('search').count()).toBe(0);
  await sidebar.getByLabel('Search history').fill('router');
  await done('search').waitFor();

  grow(2);
  await meterReads('33%');
  await code.notification('has used 33% of its context');
  await sidebar.getByRole('option', { name: 'Port module 2' }).waitFor();
  await code.command('Notifications: Clear All Notifications');
  grow(3);
  await meterReads('46%');
  expect(await code.page.locator('.notification-list-item', { hasText: 'of its context' }).count()).toBe(0);
  grow(4);
  await meterReads('22%');

  const second = { id: 'second', cwd: box.root, start: minutesAgo(0), tokens: 10_000 };
  box.write(
    claudeLogPath(box, 'second'),
    claudeLog([{ user: 'Write the release notes' }, { agent: 'Drafted.' }], second),
  );
  await meterReads('5% +1');
  await code.meter.click();
  await code.row('Port module 1').waitFor();
  await code.screenshot('meter-menu');
  await code.pick('Set Context Window');
  await code.pick('1,000,000');
  await meterReads('1% +1');
  expect(await code.meter.locator(':focus').count()).toBe(0);

  await code.command('Baton: Reincarnate');
  await code.type('Port module 5.', 'What must the next agent do?');
  await code.row('Hand Over “Write the release notes').waitFor();
  await code.screenshot('reincarnate-choose');
  await code.pick('Port module 1');
  // Once the agents have been quiet for a while, choosing another transcript asks for a confirmation.
  const confirm = code.row('Hand Over “Port module 1');
  await eventually(async () => {
    if (await confirm.isVisible()) await confirm.click({ timeout: 2000 });
    expect(await code.clipboard()).toContain('Port module 5.');
  });
  expect(box.read('continuity/CURRENT_PULSE.md')).toContain('Module 4 is ported.');
  await done('reincarnate').waitFor();
  expect(box.baton('sessions').total).toBe(2);

  await code.command('Notifications: Clear All Notifications');
  expect(await done('connect').count()).toBe(0);
  await sidebar.getByLabel('Search history').fill('');
  await sidebar.getByRole('button', { name: 'Connect', exact: true }).click();
  await code.pick('Claude Code');
  await code.pick('Connect Claude Code');
  await code.notification('Claude Code is connected');
  for (const id of ['find', 'search', 'connect', 'reincarnate']) await done(id).waitFor();
});
