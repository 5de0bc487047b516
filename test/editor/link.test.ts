import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { batonServe, makeLink, STATE } from '../support/links.js';
import { eventually, journey } from './support/journey.js';
import { launchBrowser, visit } from './support/link-page.js';

function checkpoint(box) {
  box.baton(
    ...[
      'checkpoint',
      '--task',
      'Stop the webhook from charging twice',
      '--intent',
      'One charge for each event, however often it arrives',
    ],
    ...[
      '--failed',
      'An in-memory set of event ids, because it is lost on restart',
      '--verified',
      'npm test fails on the duplicate case',
    ],
    ...[
      '--decision',
      'Use a unique index, because the database settles the race',
      '--decision',
      'Ask the billing team, because they know',
    ],
    ...['--file', 'src/webhook.js', '--next', 'Write the migration'],
  );
}
const press = (panel, name) => panel.getByRole('button', { name }).first().click();

journey('shares from the editor, gets a contribution through WebMCP, and accepts the diff', async ({ box, open }) => {
  checkpoint(box);
  const server = await batonServe(box);
  const code = await open();
  await code.command('Baton: Share by Link');
  const panel = await code.webview('panel');
  await press(panel, 'Leave out: Ask the billing team');
  await panel.getByRole('textbox', { name: 'Link server' }).fill(server.url);
  await code.look('link-share', panel);
  await press(panel, 'Create Encrypted Link');
  await code.notification('Link created and copied');
  const url = await code.clipboard();
  expect(spawnSync('grep', ['-rlF', '-e', url.split('#k=')[1], box.home, box.root]).status).toBe(1);

  const browser = await launchBrowser({ webMcp: true });
  onTestFinished(() => browser.close());
  const { tool, isNative, page, see } = await visit(browser, url);
  expect(await isNative()).toBe(true);
  const { state, version } = await tool('read_handoff', { sections: ['decisions', 'deadEnds'] });
  expect([state.decisions.map(({ decision }) => decision), state.deadEnds.length]).toEqual([['Use a unique index'], 1]);
  const operations = [
    { op: 'set_task_status', value: 'Write the migration', status: 'done' },
    { op: 'add_dead_end', value: 'A Redis lock around the handler', rationale: 'It lapses in the middle of a charge' },
  ];
  expect(await tool('stage_contribution', { baseVersion: version, note: 'Migration written', operations })).toEqual({
    status: 'committed',
    version: 2,
  });

  await press(panel, 'Check for Changes');
  await panel.locator('del', { hasText: '[to do] Write the migration' }).waitFor();
  await panel.locator('ins', { hasText: 'A Redis lock' }).waitFor();
  await code.look('link-returned', panel);
  expect(box.baton('resume').text).not.toContain('Redis');
  await press(panel, 'Accept Changes');
  await panel.getByText('Nothing new').waitFor();
  expect(box.baton('resume').text).toMatch(/A Redis lock around the handler.*link \S+ v2/);
  expect(box.baton('tried', 'put a Redis lock around the handler').matches).toHaveLength(1);

  await code.copy('');
  await press(panel, 'Copy Link');
  await eventually(async () => expect(await code.clipboard()).toBe(url));
  await press(panel, 'Revoke');
  await code.dialog('Revoke');
  await panel.getByText('Revoked').waitFor();
  await page.reload();
  await see('This link was revoked');
});

journey('approves what an agent staged, lowers the gate, and takes up a link and a file', async ({ box, open }) => {
  checkpoint(box);
  const server = await batonServe(box);
  box.baton('config', 'set', 'server', server.url);
  const agent = await box.mcp();
  const call = async (name, input = {}) => (await agent.callTool({ name, arguments: input })).structuredContent;
  await call('handback_settings', { requireApproval: true });
  const code = await open();
  await code.command('Baton: Shared Links');
  const panel = await code.webview('panel');
  await panel.getByText('No links yet').waitFor();
  await code.look('link-empty', panel);

  await call('stage_handoff');
  await code.notification('waits for your approval', 'Review');
  await panel.getByText('test-agent wants to share a handoff').waitFor();
  await code.look('link-staged', panel);
  expect((await call('get_handoff_receipt')).status).toBe('pending');
  await press(panel, 'Approve and Send');
  await panel.getByText('Nothing new').waitFor();
  expect(box.baton('open', (await call('get_handoff_receipt')).url).seal).toBe('verified');
  await panel.getByRole('checkbox').click();
  await eventually(async () => expect((await call('handback_settings')).requireApproval).toBe(false));

  await press(panel, 'Open Link');
  const { url } = await makeLink(server.url, { state: { ...STATE, objective: 'Work from elsewhere' } });
  await code.type(url, 'Paste the whole link');
  await press(panel, 'Accept Changes');
  await eventually(() => expect(box.baton('resume').text).toContain('Work from elsewhere'));

  await press(panel, 'Share…');
  await press(panel, 'Save as File');
  // The dialog overwrites its field until it has listed the folder.
  await code.row('continuity').waitFor();
  await code.type(`${box.root}/out.json`, 'Save Handoff');
  await code.notification('Saved out.json');
  box.write('back.json', box.read('out.json'));
  box.run(['contribute', 'back.json', '--base', '1'], { input: '[{"op":"add_task","value":"Came back by file"}]' });
  await press(panel, 'Open File');
  await code.pick('back.json');
  await panel.locator('ins', { hasText: 'Came back by file' }).waitFor();
  await press(panel, 'Discard');
  await panel.locator('ins').waitFor({ state: 'detached' });
  expect(box.baton('resume').text).not.toContain('Came back by file');

  const takenUp = panel.locator('.card', { hasText: 'Work from elsewhere' }).filter({ hasText: server.url });
  await press(takenUp, 'Remove from List');
  await code.dialog('Remove');
  await takenUp.waitFor({ state: 'detached' });
  // Listed again with no key in the CLI's file, the link shows whether SecretStorage still has one.
  box.baton('links', 'check', url);
  rmSync(join(box.home, '.local/share/baton/links/keys.json'));
  await press(panel, 'Check for Changes');
  await takenUp.getByText('key is not kept here').waitFor();
});
