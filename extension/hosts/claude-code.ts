import { basename, join } from 'node:path';
import { entriesOf, filesUnder, statedCwd } from './discovery/peek.js';
import { belongs, pathRules, type Machine, type Scope } from './discovery/scope.js';
import type { HookEvent, Host } from './host.js';
import { handler, nestedHook, nestedInjection, rulesBlock, serverPiece, skillPieces } from './setup/common.js';
import { SERVER_NAME, type Piece } from './setup/piece.js';

/** Claude Code cuts a longer folder name here and adds a hash. */
const LONGEST_SLUG = 200;

const configFolder = (machine: Machine): string =>
  machine.env.CLAUDE_CONFIG_DIR || pathRules(machine).join(machine.home, '.claude');
const slugOf = (root: string): string => root.replace(/[^a-z0-9]/gi, '-').slice(0, LONGEST_SLUG);

/** The slug is lossy, so these are only the folders that may hold this project's logs. */
function logFolders(scope: Scope): string[] {
  const store = pathRules(scope).join(configFolder(scope), 'projects');
  const slugs = scope.roots.map(slugOf);
  const similar = entriesOf(store, 'folder').filter((folder) =>
    slugs.some((slug) => basename(folder).toLowerCase().startsWith(slug.toLowerCase())),
  );
  return [...new Set([...slugs.map((slug) => pathRules(scope).join(store, slug)), ...similar])];
}

export const claudeCode: Host = {
  id: 'claude-code',
  name: 'Claude Code',
  logFolders,
  findLogs: (scope) =>
    logFolders(scope)
      .flatMap((folder) => filesUnder(folder, /\.jsonl$/, 2))
      .filter((log) => belongs(scope, statedCwd(log) ?? '')),

  pieces(target) {
    const inProject = target.level === 'project';
    const folder = inProject ? join(target.root, '.claude') : configFolder(target);
    const servers = inProject
      ? join(target.root, '.mcp.json')
      : join(target.env.CLAUDE_CONFIG_DIR || target.home, '.claude.json');
    const settings = join(folder, inProject ? 'settings.local.json' : 'settings.json');
    const hook = (name: string, event: HookEvent, matcher?: string): Piece =>
      nestedHook(settings, name, handler(target, 'claude-code', event), matcher);
    const approval: Piece = { kind: 'item', file: settings, path: ['enabledMcpjsonServers'], value: SERVER_NAME };
    return [
      serverPiece(servers, target, { type: 'stdio' }),
      ...(inProject ? [approval] : []),
      hook('SessionStart', 'session-start'),
      hook('PreToolUse', 'edit', 'Edit|Write|MultiEdit|NotebookEdit'),
      hook('PreCompact', 'pre-compact'),
      hook('SessionEnd', 'session-end'),
      ...skillPieces(join(folder, 'skills'), '${CLAUDE_SESSION_ID}'),
      rulesBlock(join(inProject ? target.root : folder, 'CLAUDE.md')),
    ];
  },
  afterConnect: 'Start a new Claude Code session in this folder.',
  // Past 10,000 characters the model gets only a preview.
  injectionBudget: 2400,
  inject: (event, text) => nestedInjection(event === 'edit' ? 'PreToolUse' : 'SessionStart', text),
};
