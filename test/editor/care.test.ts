import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { antigravityExport, claudeLog } from '../support/chats.js';
import { manySessions, webExport } from './support/histories.js';
import { eventually, journey } from './support/journey.js';

const CHAT = antigravityExport([
  { user: 'Speed up the report. Never use floats for money.' },
  { agent: 'I will cache the totals.' },
  { user: 'Always run the linter before you commit.' },
  ...Array.from({ length: 4 }, (_, n) => [
    { agent: `Part ${n} is ready.` },
    { user: `Go on with part ${n + 1}.` },
  ]).flat(),
  { agent: 'The report is ready.' },
]);

journey(
  'a chat is handed over from the clipboard with an item struck; a zip is imported in part; one is forgotten',
  async ({ box, open }) => {
    const code = await open();
    const titles = () => box.baton('sessions').sessions.map(({ title }) => title);

    await code.copy('A shopping list, and no chat.');
    await code.command('Baton: Reincarnate');
    await code.type('Finish the report.', 'What must the next agent do?');
    await code.pick('Use the Clipboard');
    await code.notification('is not a chat', 'Choose Another Transcript');
    await code.copy(CHAT);
    await code.quickInput.getByText('What must the next agent do?').waitFor();
    await code.page.keyboard.press('Enter');
    await code.pick('Use the Clipboard');
    await code.notification('wake-up prompt is on the clipboard');
    expect(await code.clipboard()).toContain('Finish the report.');
    expect(box.read('continuity/BRIEFING.md')).toContain('run the linter');

    await code.command('Baton: Reincarnate');
    await code.type('Polish the report.', 'What must the next agent do?');
    await code.pick('Strike or Pin');
    await code.row('run the linter').locator('.monaco-checkbox, input[type=checkbox]').click();
    await code.row('Never use floats').hover();
    await code.row('Never use floats').locator('.codicon-pin').click();
    await code.row('Never use floats').locator('.codicon-pinned').first().waitFor();
    await code.screenshot('reincarnate-review');
    await code.quickInput.getByRole('button', { name: 'OK' }).click();
    await eventually(async () => expect(await code.clipboard()).toContain('Polish the report.'));
    expect(box.read('continuity/BRIEFING.md')).toContain('Never use floats');
    expect(box.read('continuity/BRIEFING.md')).not.toContain('run the linter');

    const zip = zipSync({ 'conversations.json': strToU8(webExport(['Report layout', 'Holiday plans'])) });
    await code.command('Notifications: Clear All Notifications');
    const path = box.write(join(box.base, 'export.zip'), zip);
    await code.command('Baton: Import Transcripts');
    await code.chooseFile(path);
    await code.pick('Report layout');
    await code.quickInput.getByRole('button', { name: 'OK' }).click();
    await code.notification('Imported 1 session');
    expect(titles()).toContain('Report layout');
    expect(titles()).not.toContain('Holiday plans');

    await code.command('Baton: Forget Session');
    await code.pick('Report layout');
    await code.dialog('Forget');
    await code.notification('✓ Baton');
    expect(titles()).not.toContain('Report layout');

    await code.command('Notifications: Clear All Notifications');
    writeFileSync(join(box.root, 'history/session_engram.db'), 'garbage'.repeat(2000));
    await code.command('Baton: Run Doctor');
    const panel = await code.webview('panel');
    const rebuild = panel.getByRole('button', { name: 'Rebuild Search Index' });
    await rebuild.waitFor();
    await code.look('doctor', panel);
    await rebuild.click();
    await rebuild.waitFor({ state: 'detached' });
  },
);

journey(
  'history is searched and read during a long import, which keeps its work when cancelled',
  async ({ box, open }) => {
    const runs = Array.from({ length: 12 }, (_, n) => ({ run: `npm test -- part${n}` }));
    const steps = [{ user: 'Why is the zeppelin late?' }, ...runs, { agent: 'A headwind.' }];
    box.baton('import', box.write('../early.jsonl', claudeLog(steps, { id: 'early', cwd: box.root })));
    const chatty = Array.from({ length: 6 }, (_, n) => [{ user: `Moor zeppelin ${n}.` }, { agent: 'It is moored.' }]);
    box.baton('import', box.write('../chatty.jsonl', claudeLog(chatty.flat(), { id: 'chatty', cwd: box.root })));
    // Far more than can be imported before the journey cancels.
    const logs = manySessions(box, 8000, join(box.base, 'backup/last-year'));
    const code = await open();
    await code.command('Baton: Search History');
    const sidebar = await code.webview('sidebar');
    // Opened first: during the import, Chromium can hold back the service worker that a new webview waits for.
    await code.command('Baton: Open Panel');
    const panel = await code.webview('panel');
    await code.command('Baton: Import a Folder');
    await code.chooseParentOf(logs);
    await code.notification(/Importing: \d+\.jsonl/);

    await sidebar.getByLabel('Search history').fill('zeppelin');
    await sidebar.getByRole('option', { name: 'more in this session' }).press('Enter');
    await sidebar.locator('[role=option]:focus', { hasText: 'Moor zeppelin' }).waitFor();
    await sidebar.getByRole('option', { name: 'Why is the zeppelin late?' }).click();
    await panel.getByRole('button', { name: 'Show 7 more steps' }).click();
    await panel.getByText('npm test -- part11').waitFor();

    await code.notification('Importing', 'Cancel');
    await code.page.locator('.notification-list-item', { hasText: 'Importing' }).waitFor({ state: 'detached' });
    const { total } = box.baton('sessions');
    expect(total).toBeGreaterThan(2);
    expect(total).toBeLessThan(8002);
  },
);
