import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { entriesOf, filesUnder, headOf, peekJson } from './discovery/peek.js';
import { belongs, pathRules, type Machine, type Scope } from './discovery/scope.js';
import type { HookEvent, Host } from './host.js';
import { handler, nestedHook, nestedInjection, rulesBlock, serverPiece } from './setup/common.js';
import { SKILLS, WRITTEN_BY_BATON } from './setup/instructions.js';
import { HOOK_TIMEOUT_SECONDS, type Piece } from './setup/piece.js';

const registrySchema = z.object({ projects: z.record(z.string(), z.string()) });

const geminiFolder = (machine: Machine): string =>
  pathRules(machine).join(machine.env.GEMINI_CLI_HOME || machine.home, '.gemini');

/** A project's folder is named by a hash of its path in older versions, and by a registered short id in newer ones. */
function logFolders(scope: Scope): string[] {
  const registered = Object.entries(
    peekJson(join(geminiFolder(scope), 'projects.json'), registrySchema)?.projects ?? {},
  );
  const names = new Set([
    ...scope.roots.map((root) => createHash('sha256').update(root).digest('hex')),
    ...registered.filter(([root]) => belongs(scope, root)).map(([, id]) => id),
  ]);
  return entriesOf(join(geminiFolder(scope), 'tmp'), 'folder')
    .filter((folder) => {
      const stated = headOf(join(folder, '.project_root'), 4096).trim();
      return stated ? belongs(scope, stated) : names.has(basename(folder));
    })
    .map((folder) => join(folder, 'chats'));
}

// Only the event after a tool can add context, so a file's dead ends come when it is first read or edited.
const EVENTS: Record<HookEvent, string> = {
  'session-start': 'SessionStart',
  prompt: 'BeforeAgent',
  edit: 'AfterTool',
  'pre-compact': 'PreCompress',
  'session-end': 'SessionEnd',
};

export const gemini: Host = {
  id: 'gemini',
  name: 'Gemini CLI',
  logFolders,
  findLogs: (scope) => logFolders(scope).flatMap((folder) => filesUnder(folder, /\.jsonl?$/, 1)),

  pieces(target) {
    const inProject = target.level === 'project';
    const folder = inProject ? join(target.root, '.gemini') : geminiFolder(target);
    const settings = join(folder, 'settings.json');
    // Gemini CLI counts this timeout in milliseconds.
    const hook = (event: HookEvent, matcher?: string): Piece =>
      nestedHook(settings, EVENTS[event], handler(target, 'gemini', event, HOOK_TIMEOUT_SECONDS * 1000), matcher);
    const commands = SKILLS.map(({ name, description, steps }): Piece => {
      const prompt = `${steps()}\n\nThe words after the command: {{args}}`;
      const text = `# ${WRITTEN_BY_BATON}\ndescription = ${JSON.stringify(description)}\nprompt = '''\n${prompt}\n'''\n`;
      return { kind: 'file', file: join(folder, 'commands', `${name}.toml`), text };
    });
    return [
      serverPiece(settings, target),
      hook('session-start'),
      hook('prompt'),
      hook('edit', 'read_file|replace|write_file'),
      hook('pre-compact'),
      hook('session-end'),
      ...commands,
      rulesBlock(join(inProject ? target.root : folder, 'GEMINI.md')),
    ];
  },
  afterConnect: 'Start Gemini CLI in this folder and trust it.',
  compactionSign: /"(?:text|content)": ?"(?:\\n|\s)*<state_snapshot>.{0,400}/g,
  injectionBudget: 2000,
  inject: (event, text) => nestedInjection(EVENTS[event], text),
};
