import { appendFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { antigravityExport } from '../support/chats.js';
import { eventually, journey } from './support/journey.js';

const chat = (root) => [
  { user: 'The cart total is wrong for coupons. Never round before the last step.' },
  { view: join(root, 'src/cart.js'), agent: 'The root cause is that `subtotal` rounds every line.' },
  { user: 'Here is the page: <img src=x onerror="document.title=\'ran\'"><script>document.title="ran"</script>' },
  { agent: 'A zeppelin discount stacks with the coupon. ![chart](https://example.com/leak.png)', run: 'npm test' },
];

journey(
  'an export lands, is handed over, is found from the sidebar and moves the meter',
  async ({ box, open }) => {
    const downloads = join(box.home, 'Downloads');
    mkdirSync(downloads);
    const code = await open();

    await code.command('Baton: Search History');
    const sidebar = await code.webview('sidebar');
    await sidebar.getByText('No history yet').waitFor();
    await code.look('first-run', sidebar);
    expect(await code.meter.innerText()).toContain('Baton');

    await code.command('Baton: Reincarnate');
    await code.type('Make coupons stack in order.', 'What must the next agent do?');
    await code.row('Proceed').waitFor();
    await code.row('Cancel').waitFor();
    await code.screenshot('reincarnate-export');
    expect(readdirSync(box.root)).toEqual(['.git']);
    expect(box.exists(join(box.home, '.local/share/baton'))).toBe(false);

    const file = box.write(join(downloads, 'Coupon totals.md'), antigravityExport(chat(box.root)));
    await code.notification('wake-up prompt is on the clipboard', 'Open Briefing');
    expect(await code.clipboard()).toContain('Make coupons stack in order.');
    await code.page.locator('.tab.active', { hasText: 'BRIEFING.md' }).waitFor();
    expect(box.read('continuity/CURRENT_PULSE.md')).toContain('Never round before the last step');
    await eventually(async () => expect(await code.meter.innerText()).toMatch(/~0\.\d%/));

    await code.command('Baton: Search History');
    await sidebar.locator('input:focus').waitFor();
    await code.page.keyboard.type('zeppel');
    await code.page.keyboard.press('Enter');
    const panel = await code.webview('panel');
    expect(await sidebar.getByRole('group', { name: 'Coupon totals' }).locator('mark').innerText()).toMatch(/^zeppel/);
    expect(await sidebar.getByRole('option').innerText()).toContain('with the coupon. chart\n');
    expect(await panel.locator('[aria-current]').innerText()).toContain('A zeppelin discount');
    expect(await panel.getByRole('article', { name: 'Turn 3' }).innerText()).toContain('<script>document.title="ran"');
    expect(await panel.locator('main img, main script').count()).toBe(0);
    expect(await panel.title()).toBe('Baton');

    const more = antigravityExport([{ user: 'Read the log.' }, { agent: 'The totals differ again. '.repeat(16_000) }]);
    appendFileSync(file, more.slice(more.indexOf('\n### User Input')));
    await code.notification('Add it to the project’s searchable history?', 'Always Import');
    await eventually(async () => expect(await code.meter.innerText()).toMatch(/~[1-9]\d*%/));
    await code.meter.hover();
    await code.page.locator('.monaco-hover', { hasText: /lower.bound/ }).waitFor();
    await code.screenshot('meter-tooltip');

    box.write(join(downloads, 'Another shop.md'), antigravityExport(chat('/elsewhere/other-shop')));
    await code.notification('“Another shop” is a chat, but it does not point into');
    box.write(
      join(downloads, 'Tax.md'),
      antigravityExport([{ user: 'Add tax.' }, { agent: 'Done.', view: join(box.root, 'tax.js') }]),
    );
    await eventually(() =>
      expect(box.baton('sessions').sessions.map(({ title }) => title)).toEqual(['Tax', 'Coupon totals']),
    );
  },
  { name: 'café shop' },
);
