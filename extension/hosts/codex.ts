import { join } from 'node:path';
import { filesUnder, statedCwd } from './discovery/peek.js';
import { belongs, pathRules, type Machine } from './discovery/scope.js';
import type { Host } from './host.js';
import { handler, nestedHook, nestedInjection, rulesBlock, sharedSkills } from './setup/common.js';
import { SERVER_NAME } from './setup/piece.js';

/** Codex allows no more for this event. */
const SESSION_END_SECONDS = 3;

const codexHome = (machine: Machine): string =>
  machine.env.CODEX_HOME || pathRules(machine).join(machine.home, '.codex');
const logFolders = (machine: Machine): string[] =>
  ['sessions', 'archived_sessions'].map((name) => pathRules(machine).join(codexHome(machine), name));

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  logFolders,
  findLogs: (scope) =>
    logFolders(scope)
      .flatMap((folder) => filesUnder(folder, /\.jsonl(\.zst)?$/, 3))
      .filter((log) => belongs(scope, statedCwd(log) ?? '')),

  pieces(target) {
    const inProject = target.level === 'project';
    const folder = inProject ? join(target.root, '.codex') : codexHome(target);
    const hooks = join(folder, 'hooks.json');
    // JSON's strings and arrays of strings are valid TOML.
    const server = Object.entries(target.launch.server).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
    return [
      {
        kind: 'block',
        file: join(folder, 'config.toml'),
        syntax: 'toml',
        text: [`[mcp_servers.${SERVER_NAME}]`, ...server].join('\n'),
      },
      nestedHook(hooks, 'SessionStart', handler(target, 'codex', 'session-start')),
      nestedHook(hooks, 'PreToolUse', handler(target, 'codex', 'edit'), 'apply_patch'),
      nestedHook(hooks, 'PreCompact', handler(target, 'codex', 'pre-compact')),
      nestedHook(hooks, 'SessionEnd', handler(target, 'codex', 'session-end', SESSION_END_SECONDS)),
      ...sharedSkills(target),
      rulesBlock(join(inProject ? target.root : folder, 'AGENTS.md')),
    ];
  },
  afterConnect: "Start Codex in this folder, trust the project, and approve Baton's hooks under /hooks.",
  // Past about 2,500 tokens the text spills to a file.
  injectionBudget: 2200,
  inject: (event, text) => nestedInjection(event === 'edit' ? 'PreToolUse' : 'SessionStart', text),
};
