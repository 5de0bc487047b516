import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { entriesOf, filesUnder, peekJson, statedCwd } from './discovery/peek.js';
import { belongs, pathRules, type Machine, type Scope } from './discovery/scope.js';
import type { HookEvent, Host } from './host.js';
import { handler, nestedInjection, rulesFile, serverPiece, sharedSkills } from './setup/common.js';
import type { Piece } from './setup/piece.js';

const workspaceSchema = z.object({ folder: z.string().optional(), workspace: z.string().optional() });
const multiRootSchema = z.object({ folders: z.array(z.object({ path: z.string() })) });

/** The `User` folder of each build of VS Code, the stable desktop one first. */
export function editorUserFolders(machine: Machine): string[] {
  const { home, env, platform } = machine;
  const path = pathRules(machine);
  const settings =
    platform === 'win32'
      ? env.APPDATA || path.join(home, 'AppData', 'Roaming')
      : platform === 'darwin'
        ? path.join(home, 'Library', 'Application Support')
        : env.XDG_CONFIG_HOME || path.join(home, '.config');
  return [
    ...['Code', 'Code - Insiders', 'VSCodium'].map((build) => path.join(settings, build, 'User')),
    ...['.vscode-server', '.vscode-server-insiders'].map((server) => path.join(home, server, 'data', 'User')),
    path.join(home, '.local', 'share', 'code-server', 'User'),
  ];
}

/** A multi-root workspace's chats are taken only when all of its folders are this project's. */
function isThisProject(scope: Scope, storage: string): boolean {
  const { folder, workspace } = peekJson(join(storage, 'workspace.json'), workspaceSchema) ?? {};
  if (folder) return belongs(scope, folder);
  if (!workspace?.startsWith('file:///')) return false;
  const file = fileURLToPath(workspace);
  const folders = peekJson(file, multiRootSchema)?.folders ?? [];
  return folders.length > 0 && folders.every(({ path }) => belongs(scope, resolve(dirname(file), path)));
}

const chatFolders = (scope: Scope): string[] =>
  editorUserFolders(scope)
    .flatMap((user) => entriesOf(join(user, 'workspaceStorage'), 'folder'))
    .filter((storage) => isThisProject(scope, storage))
    .map((storage) => join(storage, 'chatSessions'));
const eventsFolder = (scope: Scope): string => pathRules(scope).join(scope.home, '.copilot', 'session-state');

export const copilot: Host = {
  id: 'copilot',
  name: 'Copilot',
  logFolders: (scope) => [...chatFolders(scope), eventsFolder(scope)],
  findLogs: (scope) => [
    ...chatFolders(scope).flatMap((folder) => filesUnder(folder, /\.jsonl?$/)),
    ...filesUnder(eventsFolder(scope), /events\.jsonl$/, 1).filter((log) => belongs(scope, statedCwd(log) ?? '')),
  ],

  pieces(target) {
    const inProject = target.level === 'project';
    const folder = inProject ? join(target.root, '.github') : join(target.home, '.copilot');
    const servers = inProject ? join(target.root, '.vscode') : (editorUserFolders(target)[0] ?? target.home);
    const file = join(folder, 'hooks', 'baton.json');
    const hook = (name: string, event: HookEvent): Piece => ({
      kind: 'item',
      file,
      path: ['hooks', name],
      value: handler(target, 'copilot', event),
    });
    return [
      serverPiece(join(servers, 'mcp.json'), target, { type: 'stdio' }, 'servers'),
      { kind: 'default', file, path: ['version'], value: 1 },
      hook('SessionStart', 'session-start'),
      hook('PreToolUse', 'edit'),
      hook('PreCompact', 'pre-compact'),
      // VS Code's local harness has no event for a session's end.
      hook('Stop', 'session-end'),
      ...sharedSkills(target),
      rulesFile(join(folder, 'instructions', 'baton.instructions.md'), "applyTo: '**'"),
    ];
  },
  afterConnect: 'Start a new Copilot chat, and trust the baton server when VS Code asks.',
  injectionBudget: 2000,
  // VS Code's two harnesses look for the text in different places.
  inject: (event, text) => ({
    additionalContext: text,
    ...nestedInjection(event === 'edit' ? 'PreToolUse' : 'SessionStart', text),
  }),
};
