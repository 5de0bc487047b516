// Optional: the real hosts read what `connect` wrote. Set BATON_REAL_HOSTS to a folder that holds their programs.
// Each runs with a scratch HOME, no login, and a network namespace with no way out.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REPOSITORY, sandbox } from '../support/sandbox.js';

const folder = process.env.BATON_REAL_HOSTS;
const PROMPT = 'List the build folder';
const BRIEFING = /baton-record.*Add the ledger key/;
const ENVIRONMENT = {
  NO_COLOR: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_TELEMETRY: '1',
  GEMINI_CLI_TRUST_WORKSPACE: 'true',
};

/** A project that every host trusts, with telemetry and updates off. */
function connected(host) {
  const box = sandbox();
  const atHome = (path, content) => box.write(join(box.home, path), content);
  atHome('.claude.json', JSON.stringify({ projects: { [box.root]: { hasTrustDialogAccepted: true } } }));
  const quiet = { privacy: { usageStatisticsEnabled: false }, general: { enableAutoUpdate: false } };
  atHome('.gemini/settings.json', JSON.stringify({ ...quiet, security: { auth: { selectedType: 'gemini-api-key' } } }));
  const settings = `check_for_update_on_startup = false\n[analytics]\nenabled = false\n`;
  atHome('.codex/config.toml', `${settings}[projects."${box.root}"]\ntrust_level = "trusted"\n`);
  box.baton('connect', host);
  return box;
}

function offline(box, ...command) {
  const withLoopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const done = spawnSync('unshare', ['--map-root-user', '--net', ...withLoopback, ...command], {
    cwd: box.root,
    env: { ...box.env, ...ENVIRONMENT },
    encoding: 'utf8',
    timeout: 120_000,
  });
  return done.stdout + done.stderr;
}

const mcpList = (box, program) => offline(box, join(folder, program), 'mcp', 'list');

/** Runs one prompt against a stand-in for the model. Returns the requests that the host sent to it. */
function chat(box, program, ...args) {
  box.baton('checkpoint', '--task', 'Refunds', '--intent', 'Make refunds idempotent', '--next', 'Add the ledger key');
  const requests = join(box.base, 'requests.jsonl');
  const mock = [process.execPath, join(REPOSITORY, 'test/support/mock-model.mjs'), requests];
  expect(offline(box, ...mock, join(folder, program), ...args)).toContain('That folder is missing.');
  return box.read(requests);
}

function expectChatInHistory(box) {
  const { sessions } = box.baton('sessions');
  expect(sessions).toHaveLength(1);
  expect(box.baton('show', sessions[0].id).turns).toMatchObject([
    { role: 'user', text: PROMPT },
    { text: 'That folder is missing.', commands: [{ command: 'ls no-such-folder', status: 'failed' }] },
  ]);
  expect(box.baton('inspect', sessions[0].path).problems).toEqual([]);
  expect(box.baton('import')).toMatchObject({ sessions: 0, turns: 0, skipped: [] });
  expect(box.baton('meter')).toMatchObject({ tokens: 31_200, estimated: false });
}

describe.skipIf(!folder)('real hosts (skipped unless BATON_REAL_HOSTS is set)', { timeout: 180_000 }, () => {
  it('Claude Code reports Baton connected', () => {
    expect(mcpList(connected('claude-code'), 'claude')).toMatch(/^baton: .* Connected$/m);
  });

  it('Gemini CLI reports Baton connected', () => {
    expect(mcpList(connected('gemini'), 'gemini')).toMatch(/baton: .* - Connected/);
  });

  it.each([
    ['claude-code', 'claude', ['--allowedTools', 'Bash']],
    [
      'gemini',
      'gemini',
      ['--model', 'gemini-2.5-pro', '--allowed-tools=run_shell_command', '--allowed-mcp-server-names=baton'],
    ],
  ])("%s gets the briefing and Baton's tools, and its hooks archive the chat", (host, program, flags) => {
    const box = connected(host);
    const requests = chat(box, program, '-p', PROMPT, ...flags);
    expect(requests).toMatch(BRIEFING);
    expect(requests).toContain("Baton keeps this project's history");
    expect(requests).toMatch(/mcp_+baton_+before_you_try/);
    expectChatInHistory(box);
  });

  // Codex runs no hook until a person approves it.
  it('Codex starts the server and reads the rules, and its log is found', () => {
    const box = connected('codex');
    const provider = ['-c', 'model_provider="mock"', '-c', 'model_providers.mock={name="mock",base_url="MOCK_URL/v1"}'];
    const requests = chat(box, 'codex', 'exec', ...provider, PROMPT);
    expect(requests).toContain("Baton keeps this project's history");
    expect(requests).toContain('mcp__baton');
    expect(box.baton('import')).toMatchObject({ sessions: 1, turns: 2 });
    expectChatInHistory(box);
  });
});
