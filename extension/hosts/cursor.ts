import { basename, join } from 'node:path';
import * as z from 'zod';
import { entriesOf, filesUnder, headOf, peekJson, stringValues } from './discovery/peek.js';
import { belongs, pathRules, type Scope } from './discovery/scope.js';
import type { HookEvent, Host } from './host.js';
import { baseOf, rulesFile, serverPiece, sharedSkills } from './setup/common.js';
import { HOOK_TIMEOUT_SECONDS, type Piece } from './setup/piece.js';

const trustSchema = z.object({ workspacePath: z.string() });

const slugOf = (path: string): string =>
  path
    .replace(/[^a-z0-9]+/gi, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();

function logFolders(scope: Scope): string[] {
  const slugs = scope.roots.map(slugOf);
  return entriesOf(pathRules(scope).join(scope.home, '.cursor', 'projects'), 'folder')
    .filter((folder) => slugs.includes(slugOf(basename(folder))))
    .filter((folder) => {
      const stated = peekJson(join(folder, '.workspace-trusted'), trustSchema)?.workspacePath;
      return !stated || belongs(scope, stated);
    })
    .map((folder) => join(folder, 'agent-transcripts'));
}

/** `shop/api` and `shop-api` share a slug, so a chat that works only under the look-alike is not this project's. */
function isLookAlike(scope: Scope, log: string): boolean {
  const paths = stringValues(headOf(log, 2 ** 18), ['path', 'target_directory', 'working_directory']);
  const alike = paths.filter((path) => scope.roots.some((root) => slugOf(path).startsWith(slugOf(root))));
  return alike.length > 0 && !alike.some((path) => belongs(scope, path));
}

export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  logFolders,
  findLogs: (scope) =>
    logFolders(scope)
      .flatMap((folder) => filesUnder(folder, /\.(jsonl|txt)$/, 2))
      .filter((log) => !isLookAlike(scope, log)),

  pieces(target) {
    const folder = join(baseOf(target), '.cursor');
    const file = join(folder, 'hooks.json');
    const hook = (name: string, event: HookEvent, matcher?: string): Piece => ({
      kind: 'item',
      file,
      path: ['hooks', name],
      value: {
        command: target.launch.hook('cursor', event),
        timeout: HOOK_TIMEOUT_SECONDS,
        ...(matcher && { matcher }),
      },
    });
    const rules = rulesFile(join(folder, 'rules', 'baton.mdc'), 'alwaysApply: true');
    return [
      serverPiece(join(folder, 'mcp.json'), target, { type: 'stdio' }),
      { kind: 'default', file, path: ['version'], value: 1 },
      hook('sessionStart', 'session-start'),
      hook('postToolUse', 'edit', 'Read|Write'),
      hook('preCompact', 'pre-compact'),
      hook('sessionEnd', 'session-end'),
      ...sharedSkills(target),
      ...(target.level === 'project' ? [rules] : []),
    ];
  },
  afterConnect: 'Reload Cursor, and enable the baton server in its MCP settings.',
  injectionBudget: 2000,
  inject: (_event, text) => ({ additional_context: text }),
};
