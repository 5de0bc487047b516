import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { eventually, journey } from './support/journey.js';

const logAbout = (topic) =>
  claudeLog([{ user: `Look into ${topic}` }, { agent: `I read about ${topic}.` }], { id: topic });

journey('with no folder, Baton says what to do, and the sample shows what it is for', async ({ open }) => {
  const code = await open({ folder: null });
  await code.command('Baton: Reincarnate');
  await code.notification('Open a folder first');
  await code.command('Baton: Search History');
  const empty = await code.webview('sidebar');
  await empty.getByText('No folder is open').waitFor();
  await code.look('no-folder', empty);

  const reloaded = code.page.waitForURL(/lantern-shop/);
  await empty.getByRole('button', { name: 'Try the Sample' }).click();
  await reloaded;
  const sidebar = await code.webview('sidebar');
  await sidebar.getByRole('option', { name: 'Fix double charges' }).waitFor();
  await sidebar.getByLabel('Search history').fill('why did the lock fail');
  await sidebar.getByRole('option', { name: 'advisory lock failed' }).click();
  await (await code.webview('panel')).locator('[aria-current]', { hasText: 'PgBouncer' }).waitFor();
  await code.screenshot('sample');
});

journey('an untrusted workspace is searched, and nothing is written in it', async ({ box, open }) => {
  box.baton('import', box.write('../a.jsonl', logAbout('walruses')));
  rmSync(join(box.root, 'history'), { recursive: true });
  const before = readdirSync(box.root);
  const code = await open({ trusted: false });
  await code.command('Baton: Search History');
  const sidebar = await code.webview('sidebar');
  await sidebar.getByLabel('Search history').fill('walruses');
  await sidebar.getByRole('option', { name: 'I read about' }).click();
  await (await code.webview('panel')).locator('[aria-current]', { hasText: 'walruses' }).waitFor();
  await code.command('Baton: Reincarnate');
  await code.notification('Restricted Mode', 'Manage Workspace Trust');
  await code.page.locator('.workspace-trust-editor').waitFor();
  expect(readdirSync(box.root)).toEqual(before);
});

journey(
  'each root of a workspace has its own history, with no git',
  async ({ box, open }) => {
    const second = join(box.base, 'second');
    mkdirSync(second);
    box.baton('import', box.write('../a.jsonl', logAbout('walruses')));
    box.baton('import', box.write('../b.jsonl', logAbout('penguins')), '--dir', second);
    const workspace = box.write(
      '../both.code-workspace',
      JSON.stringify({ folders: [{ path: box.root }, { path: second }] }),
    );
    const code = await open({ workspace });
    await code.command('Baton: Search History');
    const sidebar = await code.webview('sidebar');
    await sidebar.getByRole('option', { name: 'walruses' }).waitFor();
    await sidebar.getByLabel('Search history').fill('penguins');
    await sidebar.getByRole('button', { name: 'Search All Projects' }).click();
    await sidebar.getByRole('option', { name: 'I read about penguins' }).click();
    await (await code.webview('panel')).locator('[aria-current]', { hasText: 'penguins' }).waitFor();
    await sidebar.getByRole('button', { name: 'Clear Search' }).click();

    // A webview that takes the focus late closes the list.
    await eventually(async () => {
      await code.command('Baton: Choose Project');
      await code.pick('second', { timeout: 5000 });
    });
    await sidebar.getByRole('option', { name: 'Look into penguins' }).waitFor();
    await code.command('Baton: Reincarnate');
    await code.type('Count them.', 'What must the next agent do?');
    await code.pick('Hand Over “Look into penguins');
    await code.notification('wake-up prompt');
    expect([second, box.root].map((root) => existsSync(join(root, 'HANDOFF.md')))).toEqual([true, false]);
  },
  { git: false },
);
