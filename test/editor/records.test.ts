import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeLog } from '../support/chats.js';
import { sandbox } from '../support/sandbox.js';
import { eventually, journey } from './support/journey.js';

const FIRST = { task: 'Fix the login', intent: 'Users are signed out mid-order', next: 'Read the proxy logs' };
const SECOND = { to: 'codex', failed: 'Raise the session timeout: it still drops', next: 'Patch the proxy' };
const DEAD_END = { approach: 'Store the jwt in a cookie', outcome: 'It is over the 4 kB limit' };
const NOTE = 'The 401 comes from the proxy';
const CONSTRAINT = 'Never edit the generated client';
const PROPOSAL = 'keep the jwt in cookies';

const SURFACES = {
  cli(baton) {
    baton('checkpoint', '--task', FIRST.task, '--intent', FIRST.intent, '--next', FIRST.next);
    baton('note', NOTE);
    baton('memory', 'add', CONSTRAINT, '--kind', 'constraint');
    baton('tried', DEAD_END.approach, '--ruled-out', DEAD_END.outcome);
    baton('checkpoint', '--task', FIRST.task, '--failed', SECOND.failed, '--next', SECOND.next, '--handoff', SECOND.to);
    return { found: baton('tried', PROPOSAL), text: baton('resume').text };
  },
  async mcp(client) {
    const tool = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
    await tool('checkpoint', FIRST);
    await tool('note_progress', { text: NOTE });
    await tool('remember', { text: CONSTRAINT, kind: 'constraint' });
    await tool('rule_out', DEAD_END);
    await tool('handoff', { ...SECOND, task: FIRST.task, failed: [SECOND.failed] });
    return { found: await tool('before_you_try', { approach: PROPOSAL }), text: (await tool('resume', {})).text };
  },
};

/** Without what must differ: ids, ages, and the name that an MCP client gives. */
const comparable = (text) =>
  text
    .replace(/\b[0-9a-f]{8}\b/g, 'ID')
    .replace(/just now|\d+ minutes? ago/g, 'lately')
    .replace('by test-agent ', '');

const rowOf = (panel, text) => panel.locator('.record', { hasText: text });
const press = (panel, text, button) => rowOf(panel, text).getByRole('button', { name: button, exact: true }).click();
const tab = (panel, name) => panel.getByRole('tab', { name }).click();

journey('one scenario gives the same results through the CLI, an MCP client and the editor', async ({ box, open }) => {
  const others = { cli: sandbox(), mcp: sandbox() };
  const viaCli = SURFACES.cli(others.cli.baton);
  const viaMcp = await SURFACES.mcp(await others.mcp.mcp());
  const code = await open();
  const { keyboard } = code.page;

  await code.command('Baton: Save a Checkpoint');
  const panel = await code.webview('panel');
  await panel.locator('[data-field=task] textarea:focus').waitFor();
  await keyboard.press('Control+Enter');
  await panel.getByText('“Task” cannot be empty.').waitFor();
  for (const text of [FIRST.task, FIRST.intent, '', FIRST.next]) {
    await keyboard.insertText(text);
    await keyboard.press('Tab');
  }
  await keyboard.press('Control+Enter');
  await rowOf(panel, FIRST.next).waitFor();

  await code.command('Baton: Add a Note');
  await code.type(NOTE, 'to confirm');
  await code.notification('note');
  await code.command('Baton: Remember');
  await code.pick('a limit to keep within');
  await code.type(CONSTRAINT, 'Remember: Constraint');
  await code.notification('memory');
  await code.command('Baton: Rule Out an Approach');
  await code.type(DEAD_END.approach, '(1/2)');
  await code.type(DEAD_END.outcome, '(2/2)');
  await code.notification('dead end');
  await code.command('Notifications: Clear All Notifications');
  await code.command('Baton: Hand Off to an Agent');
  await code.type(SECOND.to, 'Which agent');
  await panel.getByRole('textbox', { name: 'Next step' }).fill(SECOND.next);
  await panel.getByRole('textbox', { name: 'Ruled out' }).fill(SECOND.failed);
  await code.look('checkpoint-form', panel);
  await panel.getByRole('button', { name: 'Save' }).click();
  await press(panel, 'handed to codex', 'Changes');
  await panel.locator('del', { hasText: FIRST.next }).waitFor();
  await panel.locator('ins', { hasText: NOTE }).waitFor();
  await press(panel, `Next: ${FIRST.next}`, 'Details');
  await panel.locator('dd', { hasText: FIRST.intent }).waitFor();
  await code.look('checkpoints', panel);
  await press(panel, 'handed to codex', 'Changes');
  await press(panel, `Next: ${FIRST.next}`, 'Changes');
  await panel.getByText('This is the first checkpoint').waitFor();
  await panel.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
  await panel.locator('ins', { hasText: SECOND.next }).waitFor();

  await code.command('Baton: Check an Approach');
  await code.type(PROPOSAL, 'What do you mean');
  await panel.getByText('This was already ruled out.').waitFor();
  const shown = await panel.getByRole('region', { name: 'Approach check' }).locator('.card').allInnerTexts();
  for (const { found } of [viaCli, viaMcp]) {
    const told = found.matches.map(
      (one) => `${one.approach} ${one.outcome} ${one.why} From ${one.citation.slice(1, -1)}`,
    );
    expect(shown.map((text) => comparable(text.replace(/\s+/g, ' ')))).toEqual(told.map(comparable));
  }

  await code.command('Baton: Resume');
  await panel.getByRole('button', { name: 'Copy' }).click();
  await eventually(async () => expect(comparable(await code.clipboard())).toBe(comparable(viaCli.text)));
  expect(comparable(viaMcp.text)).toBe(comparable(viaCli.text));
  expect(viaCli.text).toMatch(/Handed to: codex\n- Intent: Users are signed out[^]*4 kB[^]*generated client/);

  await code.command('Baton: Edit a Record');
  await code.pick(CONSTRAINT);
  await panel.getByRole('textbox', { name: 'Memory' }).fill('Never edit api/client.ts');
  await keyboard.press('Control+Enter');
  await panel.locator('.record:focus', { hasText: 'api/client.ts' }).waitFor();
  await code.command('Baton: Retire a Record');
  await code.pick(DEAD_END.approach);
  await code.notification('retired');
  expect(box.baton('tried', PROPOSAL).matches).toEqual([]);
  await code.command('Baton: Restore a Record');
  await code.pick(DEAD_END.approach);
  await code.notification('restored');
  await code.command('Baton: Show Context for a Task');
  await code.type('put the jwt in the api client', 'in a sentence');
  await panel.locator('pre', { hasText: /(?=[^]*4 kB)[^]*Never edit api\/client\.ts/ }).waitFor();
});

const CHAT = [
  { user: 'Make the product page load faster. It takes four seconds on a phone.' },
  { agent: 'I tried caching the prices in Redis, but it did not work because they go stale during a sale.' },
  { user: 'Never edit the generated client.' },
  { agent: 'Understood.' },
  { user: 'Always use pnpm in this repository.' },
  { agent: 'Understood.' },
  { user: 'Do not add new dependencies without asking me.' },
  { agent: 'I chose WebP for the images because it halves their size.' },
];
const MARKUP = '<img src=x onerror=alert(1)> [run](command:workbench.action.quit)';
const recordFile = (kind, body, day = 0) =>
  `---\nkind: ${kind}\ncreated: ${new Date(Date.UTC(2025, 0, 1, day)).toISOString()}\n---\n\n${body}\n`;

journey('the panel follows agents live, and verdicts on mined items survive a reindex', async ({ box, open }) => {
  const code = await open({ settings: { 'baton.meter.suggest': false } });
  const { keyboard } = code.page;
  await code.command('Baton: Show Memory');
  const panel = await code.webview('panel');
  await panel.getByText('Nothing is remembered yet').waitFor();
  await code.screenshot('memory-empty');
  box.baton('memory', 'add', MARKUP);
  await rowOf(panel, MARKUP).waitFor();
  expect(await panel.locator('.record :is(img, a)').count()).toBe(0);

  box.git('commit', '--allow-empty', '-qm', 'Start');
  const worktree = join(box.base, 'tax');
  box.git('worktree', 'add', '-qb', 'tax', worktree);
  box.baton('memory', 'add', 'route: Seed before `npm run e2e` | trap: It passes on an empty table', '--dir', worktree);
  await press(panel, 'Seed before', 'Pin');
  await rowOf(panel, 'Seed before').getByText('pinned').waitFor();
  for (let n = 0; n < 1000; n++)
    box.write(`continuity/records/n${n}.md`, recordFile('note', `Ticket ${n} is closed`, n));
  box.write('continuity/records/half.md', recordFile('dead-end', '## Approach\n\nPoll the gateway'));
  await panel.getByText('1,002 records').waitFor();
  await panel.getByText('half.md').waitFor();
  await code.look('memory', panel);
  await panel.getByRole('button', { name: 'Remember' }).click();
  await panel.getByRole('combobox', { name: 'Kind', exact: true }).selectOption('decision');
  await panel.getByRole('textbox', { name: 'Decision' }).fill('Keep Postgres');
  await panel.getByRole('textbox', { name: 'Reason' }).fill('We need row locks');
  await keyboard.press('Control+Enter');
  await rowOf(panel, 'We need row locks').waitFor();

  await panel.getByLabel('Filter records').fill('ticket 777');
  await panel.getByText('1 record', { exact: true }).waitFor();
  for (const key of ['ArrowDown', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await panel.locator('.undo button:focus', { hasText: 'Undo' }).waitFor();
  expect(box.read('continuity/records/n777.md')).toContain('retired:');
  await keyboard.press('Enter');
  await eventually(() => expect(box.read('continuity/records/n777.md')).not.toContain('retired:'));

  box.baton('import', box.write('../chat.jsonl', claudeLog(CHAT, { cwd: box.root })));
  await tab(panel, 'Mined');
  await press(panel, 'generated client', 'Confirm');
  await rowOf(panel, 'generated client').getByText('confirmed').waitFor();
  await press(panel, 'new dependencies', 'Edit');
  await panel.getByRole('textbox', { name: 'Text' }).fill('Ask before adding a dependency.');
  await panel.getByRole('button', { name: 'Save' }).click();
  await press(panel, 'Ask before adding', 'Pin');
  await press(panel, 'pnpm', 'Dismiss as Wrong');
  await rowOf(panel, 'pnpm').waitFor({ state: 'detached' });
  box.baton('reindex');
  expect(box.baton('mined', 'list', '--kind', 'instruction').items).toMatchObject([
    { text: 'Ask before adding a dependency.', verdict: 'edited', pinned: true },
    { text: 'Never edit the generated client.', verdict: 'confirmed' },
  ]);
  await panel.getByRole('checkbox', { name: 'Show retired' }).check();
  await rowOf(panel, 'pnpm').getByText('dismissed').waitFor();
  await code.look('mined', panel);
  await press(panel, 'pnpm', 'Restore');
  await rowOf(panel, 'pnpm').getByRole('button', { name: 'Confirm' }).waitFor();
  await panel.getByRole('combobox', { name: 'Mined from' }).selectOption({ index: 1 });
  // Every row cites the session's title, so the goal's row is known by its turn.
  await rowOf(panel, 'product page load').filter({ hasText: /, turn 1\b/ }).first().waitFor();
  await rowOf(panel, 'generated client')
    .getByRole('button', { name: /^(?!Session ).+, turn 3$/ })
    .click();
  await panel.locator('[aria-current]', { hasText: 'Never edit the generated client.' }).waitFor();

  box.write('src/prices.js', 'one');
  box.baton('tried', 'Batch the price lookups in src/prices.js', '--ruled-out', 'The API allows 10 ids a call');
  box.write('src/prices.js', 'two');
  await tab(panel, 'Ruled Out');
  await panel.getByText('src/prices.js changed since').waitFor();
  await panel.getByRole('textbox', { name: 'Check an approach' }).fill('cache prices in Redis');
  await panel.locator('.card', { hasText: /The same approach.*mined in session/ }).waitFor();
  await code.look('ruled-out', panel);
  await code.page.setViewportSize({ width: 620, height: 900 });
  await eventually(async () => expect(await panel.evaluate(() => innerWidth)).toBeLessThan(450));
  await panel.getByRole('textbox', { name: 'Check an approach' }).fill('');
  await code.look('ruled-out-narrow', panel);
  await press(panel, 'Batch the price', 'It Still Holds');
  await rowOf(panel, 'changed since').waitFor({ state: 'detached' });
  await press(panel, 'Batch the price', 'Open Markdown File');
  await code.page.locator('.monaco-editor', { hasText: 'dead-end' }).first().waitFor();
});

journey('in Restricted Mode records can be read and checked, but not changed', async ({ box, open }) => {
  box.baton('tried', DEAD_END.approach, '--ruled-out', DEAD_END.outcome);
  const code = await open({ trusted: false });
  await code.command('Baton: Check an Approach');
  await code.type(PROPOSAL, 'What do you mean');
  const panel = await code.webview('panel');
  await panel.getByText('This was already ruled out.').waitFor();
  await panel.getByText('read-only in Restricted Mode').waitFor();
  const buttons = rowOf(panel, DEAD_END.approach).getByRole('button');
  expect(await buttons.evaluateAll((all) => all.map(({ title }) => title))).toEqual(['Open Markdown File']);
  await code.command('Baton: Add a Note');
  await code.notification('Restricted Mode');
});
