import { execFileSync } from 'node:child_process';
import { cpSync, lstatSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { launcherScript, launchFor } from '../../extension/hosts/setup/launcher.js';
import { BATON, sandbox } from '../support/sandbox.js';

const SERVER_FILES = {
  antigravity: '.agents/mcp_config.json',
  'claude-code': '.mcp.json',
  codex: '.codex/config.toml',
  copilot: '.vscode/mcp.json',
  cursor: '.cursor/mcp.json',
  gemini: '.gemini/settings.json',
};
const SETTINGS = `{
\t// my theme
\t"theme": "dark", /* keep */
\t"mcpServers": { "mine": { "command": "mine" } },
\t"hooks": {
\t\t"SessionStart": [
\t\t\t{ "hooks": [{ "type": "command", "command": "echo hi" }] } // greeting
\t\t]
\t}
}
`;

describe('connect', () => {
  it.each(Object.entries(SERVER_FILES))('sets up %s, can be repeated, and is undone', (host, serverFile) => {
    const box = sandbox();
    const { changes, receipt } = box.baton('connect', host);
    expect(receipt).toMatch(/connected$/);
    expect(box.read(serverFile)).toContain('"mcp"');
    expect(changes.filter(({ path }) => /reincarnate|handoff/.test(path))).toHaveLength(3);
    expect(changes.map(({ diff }) => diff).join()).toContain(`hook ${host} session-start`);
    expect(box.git('status', '--short')).toBe('');
    expect(box.baton('connect', host).changes).toEqual([]);
    box.baton('connect', host, '--remove');
    expect(readdirSync(box.root)).toEqual(['.git']);
  });

  it('previews without writing', () => {
    const box = sandbox();
    expect(box.run(['connect', 'gemini', '--preview']).stdout).toMatch(/create \.gemini\/settings\.json\n +\+\{/);
    expect([readdirSync(box.root), readdirSync(box.home)]).toEqual([['.git'], []]);
  });

  it('keeps the rest of each file, and restores it byte for byte', () => {
    const box = sandbox();
    box.write('.gemini/settings.json', SETTINGS);
    box.write('GEMINI.md', '\uFEFF# Ours\r\nBe brief.');
    box.baton('connect', 'gemini');
    const settings = box.read('.gemini/settings.json');
    for (const comment of ['// my theme', '/* keep */', '// greeting']) expect(settings).toContain(comment);
    expect(Object.keys(parse(settings).mcpServers)).toEqual(['mine', 'baton']);
    expect(parse(settings).hooks.SessionStart).toHaveLength(2);
    expect(box.read('GEMINI.md')).toMatch(/^\uFEFF# Ours\r\nBe brief\.\r\n\r\n<!-- baton:start -->\r\n/);
    box.baton('connect', 'gemini', '--remove');
    expect([box.read('.gemini/settings.json'), box.read('GEMINI.md')]).toEqual([SETTINGS, '\uFEFF# Ours\r\nBe brief.']);
  });

  it('keeps what the user changed after connecting', () => {
    const box = sandbox();
    box.write('.gemini/settings.json', SETTINGS);
    box.baton('connect', 'gemini');
    box.write('.gemini/settings.json', box.read('.gemini/settings.json').replace('dark', 'light'));
    box.write('GEMINI.md', `${box.read('GEMINI.md')}Use tabs.\n`);
    box.baton('connect', 'gemini', '--remove');
    const settings = box.read('.gemini/settings.json');
    const errors = [];
    expect(parse(settings, errors)).toEqual({ ...parse(SETTINGS), theme: 'light' });
    expect(errors).toEqual([]);
    for (const comment of ['// my theme', '/* keep */', '// greeting']) expect(settings).toContain(comment);
    expect(box.read('GEMINI.md')).toBe('Use tabs.\n');
    expect(box.git('status', '--short')).toContain('GEMINI.md');
  });

  it('keeps a table that Codex added ahead of the closing comment', () => {
    const box = sandbox();
    box.baton('connect', 'codex');
    box.write(
      '.codex/config.toml',
      box.read('.codex/config.toml').replace('# baton:end', '[notice]\nseen = true\n# baton:end'),
    );
    box.baton('connect', 'codex', '--remove');
    expect(box.read('.codex/config.toml')).toBe('[notice]\nseen = true\n');
  });

  it('leaves skills that another connected host still needs', () => {
    const box = sandbox();
    for (const host of ['codex', 'cursor']) box.baton('connect', host);
    box.baton('connect', 'codex', '--remove');
    expect([box.exists('.agents/skills/reincarnate/SKILL.md'), box.exists('.codex')]).toEqual([true, false]);
  });

  it("leaves a skill of the user's own alone", () => {
    const box = sandbox();
    box.write('.claude/skills/handoff/SKILL.md', 'mine');
    expect(box.baton('connect', 'claude-code').leftAlone).toEqual(['.claude/skills/handoff/SKILL.md']);
    box.baton('connect', 'claude-code', '--remove');
    expect(box.read('.claude/skills/handoff/SKILL.md')).toBe('mine');
  });

  it.each([
    ['{ "hooks": ', 'bad_host_settings'],
    ['{ "hooks": [] }', 'bad_host_settings'],
    ['{ "mcpServers": { "baton": { "command": "conductor" } } }', 'name_taken'],
  ])('changes nothing when the settings are %s', (settings, reason) => {
    const box = sandbox();
    box.write('.gemini/settings.json', settings);
    expect(box.refused('connect', 'gemini').reason).toBe(reason);
    expect([box.read('.gemini/settings.json'), box.exists('GEMINI.md')]).toEqual([settings, false]);
  });

  it('writes user-level settings through their link', () => {
    const box = sandbox();
    const real = box.write(join(box.home, 'dotfiles/claude.json'), '{ "numStartups": 3 }\n');
    symlinkSync(real, join(box.home, '.claude.json'));
    box.baton('connect', 'claude-code', '--user');
    expect(lstatSync(join(box.home, '.claude.json')).isSymbolicLink()).toBe(true);
    expect(parse(box.read(real))).toMatchObject({ numStartups: 3, mcpServers: { baton: { args: ['mcp'] } } });
    expect(readdirSync(box.root)).toEqual(['.git']);
  });
});

describe('the launcher', () => {
  it('serves MCP after the installed build is gone, with no Node on the PATH', async () => {
    const box = sandbox();
    const env = { ...box.env, BATON_HOME: join(box.home, "Zoë's data") };
    const installed = join(box.base, 'extension-0.1.0');
    cpSync(dirname(BATON), installed, { recursive: true });
    execFileSync(process.execPath, [join(installed, 'baton.cjs'), 'connect', 'cursor'], { cwd: box.root, env });
    rmSync(installed, { recursive: true });

    const client = new Client({ name: 'test-agent', version: '1' });
    const { command, args } = parse(box.read('.cursor/mcp.json')).mcpServers.baton;
    await client.connect(new StdioClientTransport({ command, args, cwd: box.home, env: { ...env, PATH: '/nowhere' } }));
    const { tools } = await client.listTools();
    await client.close();
    expect(tools.map(({ name }) => name)).toContain('resume');

    const hook = parse(box.read('.cursor/hooks.json')).hooks.sessionStart[0].command;
    expect(execFileSync('sh', ['-c', hook], { cwd: box.root, env, input: '{}', encoding: 'utf8' })).toBe('{}\n');
  });

  it('follows the rules of Windows', () => {
    const launch = launchFor({ platform: 'win32', home: 'C:\\Users\\A B', env: {} }, 'C:\\shop');
    const launcher = 'C:\\Users\\A B\\AppData\\Local\\Baton\\bin\\baton.cmd';
    expect(launch.server).toEqual({ command: 'cmd', args: ['/d', '/c', launcher, 'mcp', '--dir', 'C:\\shop'] });
    expect(launch.hook('codex', 'edit')).toBe('"C:/Users/A B/AppData/Local/Baton/bin/baton.cmd" hook codex edit');
    expect(launcherScript('C:\\100%\\Code.exe', 'C:\\b.mjs', 'win32')).toContain(
      'set "RUNNER=C:\\100%%\\Code.exe"\r\n',
    );
  });
});

describe('config', () => {
  it('sets, reads and clears a setting', () => {
    const box = sandbox();
    box.baton('config', 'set', 'context-window', '1000000');
    expect(box.baton('config', 'get', 'contextWindow').value).toBe(1_000_000);
    box.baton('config', 'set', 'contextWindow', 'none');
    box.baton('config', 'auto', 'checkpoint', 'off');
    expect(box.baton('config', 'get').settings).toMatchObject({ contextWindow: null, autoCheckpoint: false });
  });

  it('refuses an unknown setting and a bad value', () => {
    const box = sandbox();
    expect(box.refused('config', 'set', 'colour', 'red').reason).toBe('unknown_setting');
    expect(box.refused('config', 'set', 'server', 'ftp://example.com').reason).toBe('invalid_input');
    expect(box.refused('config', 'set', 'server', 'https://example.com/path').reason).toBe('invalid_server');
  });

  it('raises the approval gate and never lowers it', () => {
    const box = sandbox();
    box.baton('config', 'set', 'requireApproval', 'on');
    expect(box.refused('config', 'set', 'requireApproval', 'off').reason).toBe('human_only');
  });

  it("takes no server from a project's own file", () => {
    const box = sandbox();
    box.write('.baton.json', '{"server":"https://example.com"}');
    expect(box.baton('config', 'get', 'server').value).toBeNull();
  });
});
