import * as prettier from 'prettier';
import { expect } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { eventually, journey } from './support/journey.js';

const FIRST = `import { gateway } from './gateway.js';

export function chargeOrder(order, card) {
  const receipt = gateway.charge({ amount: order.totalCents, currency: order.currency, card });
  return receipt.id;
}

export function refundOrder(order) {
  return gateway.refund(order.receiptId, 'requested_by_customer');
}
`;
const [BEFORE, AFTER] = ['order.currency, card });', 'order.currency, card, idempotencyKey: `order-${order.id}` });'];
const HOSTILE = '[docs](command:workbench.action.closeWindow) ![x](https://example.invalid/a.png) <b>bold</b>';

journey(
  'an imported log leads to the lens, the hover and the turn after a reformat and a rename',
  async ({ box, open }) => {
    const log = claudeLog([
      { user: 'Add a payments module that can charge and refund an order.' },
      { agent: 'Both calls go through the gateway client, so that the keys stay in one place.' },
      { edit: 'src/pay.js', to: FIRST },
      { user: `Customers get charged twice when they double-click. See ${HOSTILE}` },
      { agent: 'A second click sends a second charge. Shall I add an idempotency key?' },
      { user: 'yes, go ahead' },
      { agent: 'Let me check the file.' },
      { agent: 'The gateway drops a repeated charge because its idempotency key is the order’s id.' },
      { edit: 'src/pay.js', from: BEFORE, to: AFTER },
    ]);
    const written = FIRST.replace(BEFORE, AFTER);
    box.write('src/pay.js', written);
    box.write('src/untouched.js', 'export function greetVisitor(visitor) {\n  return `Hello ${visitor.name}`;\n}\n');
    box.git('add', '.');
    box.git('commit', '-qm', 'Add payments');
    box.baton('import', box.write('../log.jsonl', log));
    box.baton(
      'tried',
      'Disabling the button in pay.js after a click',
      '--ruled-out',
      'a slow network still resends the request',
    );
    box.baton(
      'checkpoint',
      '--task',
      'Payments',
      '--decision',
      'Amounts stay in cents',
      '--failed',
      'A lock on the order row deadlocked',
      '--file',
      'src/pay.js',
    );
    box.git('mv', 'src/pay.js', 'src/payments.js');
    const style = { parser: 'babel', printWidth: 60, useTabs: true, semi: false };
    box.write('src/payments.js', `// Payments\n\n${await prettier.format(written, style)}`);
    box.git('commit', '-qam', 'Rename and reformat');

    const code = await open({
      settings: {
        'baton.meter.suggest': false,
        'git.enabled': false,
        'typescript.disableAutomaticTypeAcquisition': true,
      },
    });
    const { page } = code;
    const lenses = page.locator('.codelens-decoration');
    const inExplorer = (name) => page.locator('.explorer-item', { hasText: name });
    const badgeOf = (name) => inExplorer(name).evaluate((item) => getComputedStyle(item, '::after').content);
    const hoverOver = async (text) => {
      await page.locator('.view-line', { hasText: text }).click({ position: { x: 90, y: 8 } });
      await code.command('Show or Focus Hover');
    };
    await inExplorer('src').click();
    await inExplorer('payments.js').dblclick();

    await lenses.getByText('Why was this changed? The gateway drops a repeated charge').waitFor();
    await lenses.getByText('Why: Both calls go through the gateway client').waitFor();
    await eventually(async () => expect(await badgeOf('payments.js')).toContain('⊘'));
    expect(await badgeOf('untouched.js')).not.toContain('⊘');

    const hover = page.locator('.monaco-hover', { hasText: 'Why this line was written' });
    for (const theme of ['light', 'contrast', 'dark']) {
      await code.theme(theme);
      await hoverOver('idempotencyKey');
      await hover.waitFor();
      await code.screenshot(`why-hover-${theme}`);
    }
    const said = await hover.innerText();
    expect(said).toContain(`Request: Customers get charged twice when they double-click. See ${HOSTILE}`);
    expect(said).toContain('Reason: The gateway drops a repeated charge');
    expect(said).toContain('Mar 2, 2026');
    expect(await hover.locator('a').allInnerTexts()).toEqual(['Open turn 6', 'File timeline']);
    expect(await hover.locator('img, b').count()).toBe(0);
    await page.keyboard.press('Escape');

    await lenses.getByText('Why: The gateway drops a repeated charge').click();
    const panel = await code.webview('panel');
    const sought = panel.locator('.why-change[aria-current]');
    expect(await sought.locator('ins').innerText()).toBe(AFTER);
    expect(await sought.innerText()).toContain('as src/pay.js');
    await panel.getByText('A lock on the order row deadlocked').waitFor();
    await panel.getByText('a slow network still resends the request').waitFor();
    await code.look('why-timeline', panel);
    await sought.getByRole('button', { name: 'Open Turn 6' }).click();
    await panel.locator('[aria-current][aria-label^="Turn 6,"]').waitFor();

    await hoverOver('requested_by_customer');
    await hover.getByText('Open turn 2').click();
    await panel.locator('[aria-current][aria-label^="Turn 2,"]').waitFor();

    await inExplorer('untouched.js').dblclick();
    await code.command('Baton: Why Was This Changed?');
    await (await code.webview('panel')).getByText('Nothing is recorded about src/untouched.js').waitFor();
    await code.command('View: Close All Editors');
    await inExplorer('untouched.js').dblclick();
    await page.locator('.view-line', { hasText: 'greetVisitor' }).waitFor();
    expect(await lenses.count()).toBe(0);

    await inExplorer('payments.js').dblclick();
    await lenses.first().waitFor();
    const off = Object.fromEntries(
      ['fileLens', 'functionLens', 'hover', 'badges'].map((name) => [`baton.why.${name}`, false]),
    );
    box.write('.vscode/settings.json', JSON.stringify(off));
    await eventually(async () => expect(await lenses.count()).toBe(0));
    await eventually(async () => expect(await badgeOf('payments.js')).not.toContain('⊘'));
    await hoverOver('idempotencyKey');
    await page.locator('.monaco-hover', { hasText: '(property) idempotencyKey' }).waitFor();
    expect(await hover.count()).toBe(0);
  },
);
