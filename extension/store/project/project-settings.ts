import { join } from 'node:path';
import * as z from 'zod';
import { readJson } from '../disk/read.js';
import { writeAtomic } from '../disk/write.js';

export const PROJECT_SETTINGS_FILE = '.baton.json';

const staysInside = (path: string): boolean =>
  !/^([\\/]|\w:)/.test(path) && path.split(/[\\/]/).every((part) => !/^(\.\.|\.git)$/i.test(part));

/** This file can come from a cloned repository, so it holds nothing that reaches outside the project. */
export const projectSettingsSchema = z.object({
  folder: z
    .string()
    .refine(staysInside, 'it must be a folder inside the project')
    .nullable()
    .default(null)
    .describe("One folder that holds all of Baton's files."),
  shareRecords: z.boolean().default(false).describe('Let git see records and lore, to share them with the team.'),
});

export type ProjectSettings = z.infer<typeof projectSettingsSchema>;

export function readProjectSettings(root: string): ProjectSettings {
  return readJson(join(root, PROJECT_SETTINGS_FILE), projectSettingsSchema) ?? projectSettingsSchema.parse({});
}

export function changeProjectSettings(root: string, change: Partial<ProjectSettings>): void {
  const path = join(root, PROJECT_SETTINGS_FILE);
  writeAtomic(path, `${JSON.stringify({ ...readJson(path, z.looseObject({})), ...change }, null, 2)}\n`);
}
