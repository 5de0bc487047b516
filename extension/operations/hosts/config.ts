import * as z from 'zod';
import { serverFrom } from '../../core/link/address.js';
import { Refusal } from '../../core/refusal.js';
import { RULES } from '../../hosts/setup/instructions.js';
import { applySharing } from '../../store/project/privacy.js';
import { changeProjectSettings, projectSettingsSchema } from '../../store/project/project-settings.js';
import { isAdopted, openProject } from '../../store/project/project.js';
import { changeUserSettings, readUserSettings, userSettingsSchema } from '../../store/user-settings.js';
import { defineOperation, receipt, type Context } from '../operation.js';
import { invalidInput } from '../perform.js';

const SCHEMAS: Record<string, z.ZodType> = { ...userSettingsSchema.shape, ...projectSettingsSchema.shape };
const NAMES = Object.keys(SCHEMAS);
const WORDS = new Map<string, unknown>([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
  ...['', 'none', 'null', 'never'].map((word) => [word, null] as const),
]);

/** `auto-checkpoint`, `auto_checkpoint` and `autoCheckpoint` are one setting. */
function settingNamed(given: string): string {
  const name = NAMES.find((known) => known.toLowerCase() === given.replace(/[-_.]/g, '').toLowerCase());
  if (name) return name;
  throw new Refusal('unknown_setting', `There is no setting named ${given}. Use one of: ${NAMES.join(', ')}.`);
}

function typedValue(word: string): unknown {
  if (WORDS.has(word.toLowerCase())) return WORDS.get(word.toLowerCase());
  return /^\d+$/.test(word) ? Number(word) : word;
}

const shown = (value: unknown): string =>
  typeof value === 'string' ? value : value === null ? 'none' : JSON.stringify(value);

async function change(
  given: string,
  word: string,
  context: Context,
): Promise<{ receipt: string; key: string; value: unknown }> {
  const key = settingNamed(given);
  const parsed = z.object({ [key]: SCHEMAS[key] ?? z.never() }).safeParse({ [key]: typedValue(word) });
  if (!parsed.success) throw invalidInput(parsed.error);
  const value = parsed.data[key];
  if (key === 'server' && typeof value === 'string') serverFrom(value);
  // An agent can run any command, so the command line may raise the gate and never lower it.
  if (key === 'requireApproval' && value === false && readUserSettings().requireApproval) {
    throw new Refusal(
      'human_only',
      'Only a person can turn approval off. Do it in the editor, under "Baton: Shared Links".',
    );
  }
  if (key in userSettingsSchema.shape) await changeUserSettings(parsed.data);
  else {
    changeProjectSettings(context.project.root, parsed.data);
    if (isAdopted(context.project)) await applySharing(openProject(context.project.root));
  }
  return { receipt: receipt(`${key} set to ${shown(value)}`), key, value };
}

export const configGet = defineOperation({
  summary: 'Print one setting, or all of them.',
  readOnly: true,
  input: z.object({
    key: z
      .string()
      .optional()
      .describe(`One of: ${NAMES.join(', ')}.`),
  }),
  commandLine: { positionals: ['key'], examples: ['config get', 'config get server'] },
  run({ key: given }, { project }) {
    const settings: Record<string, unknown> = { ...readUserSettings(), ...project.settings };
    const key = given === undefined ? null : settingNamed(given);
    return { key, value: key ? settings[key] : null, settings };
  },
  render: ({ key, value, settings }, { strong, faint }) =>
    key
      ? shown(value)
      : NAMES.map(
          (name) => `${strong(name)} = ${shown(settings[name])}\n  ${faint(SCHEMAS[name]?.description ?? '')}`,
        ).join('\n'),
});

export const configSet = defineOperation({
  summary: "Change a setting. `folder` and `shareRecords` go in the project's .baton.json; the rest are the user's.",
  readOnly: false,
  input: z.object({
    key: z.string().describe(`One of: ${NAMES.join(', ')}.`),
    value: z.string().describe('The new value. `none` clears it.'),
  }),
  commandLine: {
    positionals: ['key', 'value'],
    examples: ['config set contextWindow 1000000', 'config set shareRecords on', 'config set server none'],
  },
  run: ({ key, value }, context) => change(key, value, context),
  render: ({ receipt }) => receipt,
});

export const configAuto = defineOperation({
  summary: "Turn automatic checkpoints on or off, in Logos's words.",
  readOnly: false,
  input: z.object({ words: z.array(z.string()).describe('`checkpoint`, then `on` or `off`.') }),
  commandLine: { positionals: ['words'], examples: ['config auto checkpoint off'] },
  run({ words }, context) {
    if (words.at(-2) === 'checkpoint') return change('autoCheckpoint', words.at(-1) ?? '', context);
    throw new Refusal('invalid_input', 'Write `baton config auto checkpoint on`, or `off`.');
  },
  render: ({ receipt }) => receipt,
});

export const configPrompt = defineOperation({
  summary: "Print the rules that teach an agent to use Baton, for any host's instructions file.",
  readOnly: true,
  input: z.object({}),
  commandLine: { examples: ['config prompt >> AGENTS.md'] },
  run: () => ({ text: RULES }),
  render: ({ text }) => text,
});
