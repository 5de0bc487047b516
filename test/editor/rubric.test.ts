import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { antigravityExport, claudeLog } from '../support/chats.js';
import { compactedLog, FILES, LOSSY_SUMMARY, STEPS } from '../unit/rubric/chat.js';
import { claudeLogPath, minutesAgo } from './support/histories.js';
import { eventually, journey } from './support/journey.js';

journey('a rubric is edited and copied, its lore written, and the compaction audited', async ({ box, open }) => {
  for (const file of FILES) box.write(file, '');
  const options = { id: 'shop', cwd: box.root, start: minutesAgo(1) };
  const log = box.write(claudeLogPath(box, 'shop'), claudeLog(STEPS, options));
  box.baton('import', log);
  const code = await open();
  const { keyboard } = code.page;

  await code.meter.click();
  await code.pick('Draft a Compaction Rubric');
  let page = await code.webview('rubric');
  const section = (name) => page.getByRole('region', { name, exact: true });
  const item = (name, text) => section(name).getByRole('listitem').filter({ hasText: text });
  const preview = () => page.getByLabel('The /compact block').innerText();
  const previewShows = (pattern) => eventually(async () => expect(await preview()).toMatch(pattern));
  await section('DROP').waitFor();
  await code.screenshot('rubric-drafted');
  expect(await item('KEEP IN FULL', 'Refunds are charged twice').innerText()).toMatch(/~\S+ tokens\s+turns 5–6/);

  await page.getByRole('textbox', { name: 'Steering' }).fill('keep the gallery');
  await keyboard.press('Enter');
  await item('KEEP IN FULL', 'avatar thumbnails').press('Delete');
  await previewShows(/^(?![^]*avatar thumbnails)/);
  await keyboard.press('Control+z');
  await item('KEEP IN FULL', 'avatar thumbnails').waitFor();
  await page.getByRole('button', { name: 'Undo' }).click();

  await item('COMPRESS + POINT', 'avatar thumbnails').dragTo(section('DROP').getByRole('heading'));
  await previewShows(/DROP\n- \[user\] The thread “Replace the avatar/);
  await item('COMPRESS + POINT', 'migration guide').press('4');
  await item('UNCERTAIN', 'migration guide').waitFor();
  await keyboard.press('Alt+ArrowUp');
  await item('DROP', 'migration guide').waitFor();
  await keyboard.press('Control+z');
  await item('UNCERTAIN', 'migration guide').waitFor();
  // An undo that comes before the next paint takes back one step, and not two.
  const before = await preview();
  await item('UNCERTAIN', 'migration guide').evaluate(async (row) => {
    for (const key of [{ key: '1' }, { key: 'z', ctrlKey: true }]) {
      (row.isConnected ? row : document.body).dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
      await new Promise(queueMicrotask);
    }
  });
  expect(await preview()).toBe(before);
  await page.getByRole('button', { name: 'Undo' }).click();

  await item('COMPRESS + POINT', 'migration guide').press('Enter');
  await page.getByRole('textbox', { name: 'File to point to' }).fill('docs/missing.md');
  await page.getByText('docs/missing.md is not in the project').waitFor();
  await code.screenshot('rubric-editing');
  expect(await code.accessibilityFaults(page)).toEqual([]);
  await page.getByRole('textbox', { name: 'File to point to' }).fill('docs/invoices.md');
  await keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add to KEEP IN FULL' }).click();
  await page.getByRole('textbox', { name: 'Item' }).fill('Preserve all file paths');
  await keyboard.press('Enter');
  await page.getByText('A compactor keeps this anyway').waitFor();
  await code.look('rubric', page);
  await item('KEEP IN FULL', 'Preserve all').getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Item' }).fill('The staging gateway rejects partial amounts');
  await previewShows(/\[user\] The staging gateway/);
  await keyboard.press('Enter');

  await item('KEEP IN FULL', 'Refunds are charged twice').getByRole('button', { name: 'turns 5–6' }).click();
  await (await code.webview('panel')).getByText('which dropped the retry guard').waitFor();
  await code.command('View: Close All Editors');
  await code.command('Baton: Draft a Compaction Rubric');
  page = await code.webview('rubric');
  await item('KEEP IN FULL', 'The staging gateway').waitFor();
  expect(box.exists('lore')).toBe(false);

  await page.getByRole('button', { name: 'Write Lore and Copy Block' }).click();
  await page.getByText('The block is on the clipboard').waitFor();
  const [lore, ...others] = readdirSync(join(box.root, 'lore'));
  expect(others).toEqual([]);
  await eventually(async () => expect(await code.clipboard()).toBe(await preview()));
  expect(await code.clipboard()).toMatch(/^\/compact [^]*staging gateway[^]*DROP\n.*avatar/);
  expect(box.read(`lore/${lore}`)).toContain('The staging gateway rejects partial amounts');
  const size = code.page.viewportSize();
  await code.page.setViewportSize({ width: 760, height: 800 });
  await eventually(async () => expect(await page.evaluate(() => innerWidth)).toBeLessThan(760));
  await code.screenshot('rubric-narrow');
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  await code.page.setViewportSize(size);

  box.write(log, compactedLog(STEPS, LOSSY_SUMMARY, [], options));
  box.baton('import', log);
  await code.notification('lost 4 items', 'Show Audit');
  await section('Lost').getByText('Never touch the orders table').waitFor();
  await page.getByRole('button', { name: 'Copy Lost Items' }).click();
  await eventually(async () =>
    expect(await code.clipboard()).toMatch(/^<baton-record>[^]*staging gateway[^]*`9fceb02`/),
  );
  expect(await code.clipboard()).not.toContain('PAY-482');
  await code.look('audit', page);

  await code.copy(antigravityExport([{ user: 'Speed up the tax tables' }, { agent: 'They are cached now.' }]));
  await page.getByRole('button', { name: 'Another Chat…' }).click();
  await code.pick('Use the Clipboard');
  await page.getByText('Antigravity’s compaction takes no instructions').waitFor();
  await code.screenshot('rubric-other-host');
  await page.getByRole('button', { name: 'Reincarnate' }).click();
  await code.quickInput.getByText('What must the next agent do?').waitFor();
});
