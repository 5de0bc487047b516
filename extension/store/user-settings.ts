import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { dataFolder } from './data-folder.js';
import { withLock } from './disk/lock.js';
import { readJson } from './disk/read.js';
import { writeJson } from './disk/write.js';

/** Settings that only the user can make: a cloned repository cannot supply them. */
export const userSettingsSchema = z.object({
  server: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .default(null)
    .describe('The link server. Nothing is sent until one is named.'),
  requireApproval: z.boolean().default(false).describe('A person must approve each link and contribution.'),
  linkExpiryDays: z
    .int()
    .min(1)
    .max(365)
    .nullable()
    .default(7)
    .describe('Days that a link lives after its last change.'),
  autoCheckpoint: z.boolean().default(true).describe('Hooks write a checkpoint for a session that wrote none.'),
  contextWindow: z
    .int()
    .min(1000)
    .nullable()
    .default(null)
    .describe("Overrides the meter's context window, in tokens."),
  retentionDays: z.int().min(1).nullable().default(null).describe('Sessions idle for longer than this are forgotten.'),
});

export type UserSettings = z.infer<typeof userSettingsSchema>;

const settingsPath = (): string => join(dataFolder(), 'settings.json');

export function readUserSettings(): UserSettings {
  return readJson(settingsPath(), userSettingsSchema) ?? userSettingsSchema.parse({});
}

export async function changeUserSettings(change: Partial<UserSettings>): Promise<void> {
  mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
  await withLock(join(dataFolder(), 'settings.lock'), () => {
    writeJson(settingsPath(), { ...readJson(settingsPath(), z.looseObject({})), ...change });
  });
}
