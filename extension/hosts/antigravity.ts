import { dirname, join } from 'node:path';
import { entriesOf, headOf, stringValues, tailOf } from './discovery/peek.js';
import { mostlyBelong, pathRules, type Machine, type Scope } from './discovery/scope.js';
import type { Host } from './host.js';
import { handler, rulesBlock, rulesFile, serverPiece, skillPieces } from './setup/common.js';
import { SERVER_NAME } from './setup/piece.js';

const PRODUCTS = ['antigravity-ide', 'antigravity', 'antigravity-cli'];
/** Best first: the short log truncates long fields. */
const LOG_NAMES = ['transcript_full.jsonl', 'transcript.jsonl', 'overview.txt'];
const PATH_ARGUMENTS = ['Cwd', 'TargetFile', 'AbsolutePath', 'DirectoryPath', 'SearchPath', 'SearchDirectory'];

// The folder above holds sign-in files, so nothing outside `brain` is opened.
const logFolders = (machine: Machine): string[] =>
  PRODUCTS.map((product) => pathRules(machine).join(machine.home, '.gemini', product, 'brain'));

/** How many steps a log covers. Either log can be empty, or hold only a part of the chat. */
function stepsIn(log: string): number {
  const indexes = (text: string): number[] => [...text.matchAll(/^\{"step_index": ?(\d+)/gm)].map((m) => Number(m[1]));
  const head = headOf(log, 2 ** 12);
  const last = indexes(tailOf(log, 2 ** 14)).at(-1) ?? indexes(tailOf(log, 2 ** 21)).at(-1) ?? 0;
  return head.trim() ? Math.max(1, last - (indexes(head)[0] ?? 0) + 1) : 0;
}

/** The two logs are written one after the other, so the full one may lag by a step or two. */
const LAG_STEPS = 2;

function fullestLog(folder: string): string | undefined {
  const logs = LOG_NAMES.map((name) => ({ path: join(folder, name), steps: stepsIn(join(folder, name)) }));
  const most = Math.max(...logs.map(({ steps }) => steps));
  return logs.find(({ steps }) => steps > 0 && steps >= most - LAG_STEPS)?.path;
}

/** The log states no working directory, so the paths in its tool calls decide. */
function worksHere(scope: Scope, log: string): boolean {
  for (const bytes of [2 ** 17, 2 ** 21]) {
    const paths = stringValues(headOf(log, bytes), PATH_ARGUMENTS).filter((path) => !path.includes('.gemini'));
    if (paths.length) return mostlyBelong(scope, paths);
  }
  return false;
}

export const antigravity: Host = {
  id: 'antigravity',
  name: 'Antigravity',
  logFolders,
  findLogs: (scope) =>
    logFolders(scope)
      .flatMap((brain) => entriesOf(brain, 'folder'))
      .flatMap((conversation) => fullestLog(join(conversation, '.system_generated', 'logs')) ?? [])
      .filter((log) => worksHere(scope, log)),

  bestLog: (named) => fullestLog(dirname(named)),

  pieces(target) {
    const inProject = target.level === 'project';
    const folder = inProject ? join(target.root, '.agents') : join(target.home, '.gemini', 'config');
    const hooks = {
      SessionStart: [handler(target, 'antigravity', 'session-start')],
      PreInvocation: [handler(target, 'antigravity', 'prompt')],
      Stop: [handler(target, 'antigravity', 'session-end')],
    };
    return [
      serverPiece(join(folder, 'mcp_config.json'), target),
      { kind: 'key', file: join(folder, 'hooks.json'), path: [SERVER_NAME], value: hooks },
      ...skillPieces(join(folder, 'skills')),
      inProject
        ? rulesFile(join(folder, 'rules', 'baton.md'), 'trigger: always_on')
        : rulesBlock(join(target.home, '.gemini', 'GEMINI.md')),
    ];
  },
  afterConnect:
    'Reload Antigravity. If its MCP list lacks baton, your build ignores project files: connect with --user.',
  // Checkpoint 0 comes early in every chat, and replaces nothing.
  compactionSign: /"content": ?"\{\{ CHECKPOINT [1-9]\d* /g,
  injectionBudget: 2000,
  inject: (_event, text) => ({ injectSteps: [{ systemMessage: { systemMessage: text } }] }),
  // Any decision but "continue" lets the agent stop.
  silence: (event) => (event === 'session-end' ? { decision: 'stop' } : {}),
};
