// Optional: the real hosts read what `connect` wrote. Set BATON_REAL_HOSTS to a folder that holds their programs.
// Each runs with a scratch HOME, no login, and a network namespace with no way out.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/sandbox.js';

const folder = process.env.BATON_REAL_HOSTS;

function mcpList(box, program, env = {}) {
  const done = spawnSync('unshare', ['--map-root-user', '--net', join(folder, program), 'mcp', 'list'], {
    cwd: box.root,
    env: { ...box.env, NO_COLOR: '1', ...env },
    encoding: 'utf8',
    timeout: 120_000,
  });
  return done.stdout + done.stderr;
}

describe.skipIf(!folder)('real hosts (skipped unless BATON_REAL_HOSTS is set)', () => {
  it('Claude Code reports Baton connected', () => {
    const box = sandbox();
    box.write(join(box.home, '.claude.json'), JSON.stringify({ projects: { [box.root]: { hasTrustDialogAccepted: true } } }));
    box.baton('connect', 'claude-code');
    const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1', DISABLE_TELEMETRY: '1' };
    expect(mcpList(box, 'claude', quiet)).toMatch(/^baton: .* Connected$/m);
  });

  it('Gemini CLI reports Baton connected', () => {
    const box = sandbox();
    const quiet = { privacy: { usageStatisticsEnabled: false }, general: { enableAutoUpdate: false } };
    box.write(join(box.home, '.gemini/settings.json'), JSON.stringify(quiet));
    box.baton('connect', 'gemini');
    expect(mcpList(box, 'gemini', { GEMINI_CLI_TRUST_WORKSPACE: 'true' })).toMatch(/baton: .* - Connected/);
  });

  it("Codex parses Baton's entry", () => {
    const box = sandbox();
    const settings = `check_for_update_on_startup = false\n[analytics]\nenabled = false\n`;
    box.write(join(box.home, '.codex/config.toml'), `${settings}[projects."${box.root}"]\ntrust_level = "trusted"\n`);
    box.baton('connect', 'codex');
    expect(mcpList(box, 'codex')).toMatch(/^baton .*mcp --dir .*enabled/m);
  });
});
