import * as z from 'zod';
import { counted } from '../../core/text/display.js';
import { diskRefusal } from '../../store/disk/errors.js';
import type { Project } from '../../store/project/project.js';
import { defineOperation } from '../operation.js';
import { asRefusal } from '../perform.js';
import { CHECKS, type Finding } from './checks.js';

export const doctor = defineOperation({
  summary: "Check this project's sources, history, index, disk use and connected hosts. Each fault comes with its fix.",
  input: z.object({}),
  readOnly: true,
  commandLine: { examples: ['doctor'] },
  async run(_, { project, signal, progress }) {
    const checks = [];
    for (const [name, check] of Object.entries(CHECKS)) {
      signal.throwIfAborted();
      progress({ message: name, done: checks.length, total: Object.keys(CHECKS).length });
      const { detail, faults = [] } = await attempt(name, check, project);
      checks.push({ name, ok: !faults.length, detail, faults });
    }
    const faults = checks.flatMap((check) => check.faults);
    return { ok: !faults.length, checks, faults };
  },
  render({ checks, faults }, style) {
    const width = Math.max(...checks.map(({ name }) => name.length));
    const lines = checks.flatMap(({ name, ok, detail, faults }) => [
      `${ok ? '✓' : '✗'} ${style.strong(name.padEnd(width))}  ${detail}`,
      ...faults.map(({ what, fix }) => `    ${what}\n    ${style.faint('Fix:')} ${fix}`),
    ]);
    return [...lines, '', faults.length ? `${counted(faults.length, 'fault')} found.` : 'No faults found.'].join('\n');
  },
});

/** A check that cannot run is a fault of its own, and the others still run. */
async function attempt(name: string, check: (typeof CHECKS)[string], project: Project): Promise<Finding> {
  try {
    return await check(project);
  } catch (error) {
    const fix = asRefusal(diskRefusal(error) ?? error).message;
    return { detail: 'Unknown', faults: [{ what: `The check "${name}" could not run.`, fix }] };
  }
}
