import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { journey } from './support/journey.js';

journey('an agent is connected after a preview, and disconnected again', async ({ box, open }) => {
  const code = await open({ settings: { 'chat.disableAIFeatures': false } });
  await code.command('MCP: List Servers');
  await code.row('Baton').waitFor();
  await code.page.keyboard.press('Escape');

  await code.command('Baton: Connect an Agent');
  await code.pick('Claude Code');
  await code.page
    .locator('.view-line', { hasText: /create\s\.mcp\.json/ })
    .first()
    .waitFor();
  await code.row('changes 6 files').waitFor();
  await code.screenshot('connect-preview');
  expect(box.exists('.mcp.json')).toBe(false);
  await code.pick('Connect Claude Code');
  await code.notification('Claude Code is connected');

  // The launcher runs on the editor's own runtime.
  const { command } = JSON.parse(box.read('.mcp.json')).mcpServers.baton;
  const rules = execFileSync(command, ['config', 'prompt'], {
    env: { ...box.env, PATH: '/nowhere' },
    encoding: 'utf8',
  });
  expect(rules).toContain('before_you_try');

  await code.command('Baton: Disconnect an Agent');
  await code.pick('Claude Code');
  await code.pick('Disconnect Claude Code');
  await code.notification('Claude Code is disconnected');
  expect(['.mcp.json', '.claude', 'CLAUDE.md'].filter(box.exists)).toEqual([]);
});
