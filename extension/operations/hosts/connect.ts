import { structuredPatch } from 'diff';
import * as z from 'zod';
import { redact } from '../../core/text/redact.js';
import { hosts } from '../../hosts/hosts.js';
import { applyConnect, applyRemove } from '../../hosts/setup/apply.js';
import { installLauncher } from '../../hosts/setup/launcher.js';
import { planConnect, planRemove, targetFor, type FileChange } from '../../hosts/setup/plan.js';
import { adopt, projectPath } from '../../store/project/project.js';
import { defineOperation, receipt } from '../operation.js';
import { hostName } from './host-name.js';

function diffOf({ before, after }: FileChange): string {
  const { hunks } = structuredPatch('', '', before ?? '', after ?? '', '', '', { context: 2 });
  return redact(hunks.map(({ lines }) => lines.filter((line) => !line.startsWith('\\')).join('\n')).join('\n …\n'));
}

const actionOf = ({ before, after }: FileChange): 'create' | 'delete' | 'edit' =>
  before === null ? 'create' : after === null ? 'delete' : 'edit';

export const connect = defineOperation({
  summary: "Give an agent host Baton's MCP server, skills, rules and hooks. The rest of each file stays as it is.",
  readOnly: false,
  input: z.object({
    host: hostName,
    remove: z.boolean().default(false).describe('Undo it.'),
    preview: z.boolean().default(false).describe('Show each change and write nothing.'),
    user: z.boolean().default(false).describe("Use the host's user-level settings, for every project."),
  }),
  commandLine: {
    positionals: ['host'],
    examples: ['connect claude-code --preview', 'connect antigravity', 'connect cursor --remove'],
  },

  async run({ host: id, remove, preview, user }, { project }) {
    const host = hosts[id];
    const target = targetFor(project, user ? 'user' : 'project');
    const { changes, foreign } = remove ? planRemove(host, target) : planConnect(host, target);
    if (!preview && remove) await applyRemove(project, target, changes);
    if (!preview && !remove) {
      adopt(project);
      installLauncher(target);
      await applyConnect(project, target, changes);
    }
    const state = remove ? 'disconnected' : 'connected';
    const outcome = !changes.length
      ? `${host.name} is already ${state}`
      : preview
        ? `${host.name} would be ${state}; nothing was written`
        : `${host.name} ${state}`;
    return {
      receipt: receipt(outcome),
      host: id,
      preview,
      changes: changes.map((change) => ({
        path: projectPath(project, change.file),
        action: actionOf(change),
        diff: diffOf(change),
      })),
      leftAlone: foreign.map((file) => projectPath(project, file)),
      next: remove || preview ? null : host.afterConnect,
    };
  },

  render: ({ receipt, changes, leftAlone, next, preview }, { strong, faint }) =>
    [
      receipt,
      ...changes.flatMap(({ path, action, diff }) => [
        `  ${action.padEnd(6)} ${strong(path)}`,
        ...(preview || action === 'edit' ? [faint(diff.replace(/^/gm, '      '))] : []),
      ]),
      ...leftAlone.map((path) => `  left alone, since Baton did not write it: ${path}`),
      ...(next ? [next] : []),
    ].join('\n'),
});
