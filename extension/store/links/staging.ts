// What waits for a person's approval, and what became of the last handoff that an agent staged.
import { join } from 'node:path';
import * as z from 'zod';
import { contributionSchema } from '../../core/link/contribution.js';
import { changeSchema } from '../../core/link/diff.js';
import { stateSchema } from '../../core/link/state.js';
import { idSchema, retentionSchema } from '../../core/link/wire.js';
import { withLock } from '../disk/lock.js';
import { readJson } from '../disk/read.js';
import { writeJson } from '../disk/write.js';
import { adopt, type Project } from '../project/project.js';

const inFile = z.object({ file: z.string() });
const destinationSchema = z.union([inFile, z.object({ server: z.string(), retentionDays: retentionSchema })]);
const sourceSchema = z.union([inFile, z.object({ server: z.string(), id: idSchema, key: z.string() })]);
const common = { ticket: z.string(), author: z.string(), stagedAt: z.string() };

const stagedSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('handoff'), ...common, state: stateSchema, destination: destinationSchema }),
  z.object({
    kind: z.literal('contribution'),
    ...common,
    source: sourceSchema,
    objective: z.string(),
    contribution: contributionSchema,
    changes: z.array(changeSchema),
  }),
]);

const stagingSchema = z.object({
  waiting: z.array(stagedSchema).default([]),
  /** `id` is that of the link, once there is one. */
  last: z.object({ ticket: z.string().optional(), id: idSchema.optional() }).default({}),
});

/** Where a new handoff goes. */
export type Destination = z.infer<typeof destinationSchema>;
/** Where an existing handoff is. */
export type Source = z.infer<typeof sourceSchema>;
export type Staged = z.infer<typeof stagedSchema>;
export type Staging = z.infer<typeof stagingSchema>;

export const stagingPath = ({ vault }: Project): string => join(vault, 'staged-links.json');

export const readStaging = (project: Project): Staging =>
  readJson(stagingPath(project), stagingSchema) ?? stagingSchema.parse({});

/** Saves what `work` changed, unless it throws. Under a lock, so that two windows cannot approve one item twice. */
export function changeStaging<Result>(
  project: Project,
  work: (staging: Staging) => Result | Promise<Result>,
): Promise<Result> {
  adopt(project);
  return withLock(join(project.vault, 'locks', 'staged-links'), async () => {
    const staging = readStaging(project);
    const result = await work(staging);
    writeJson(stagingPath(project), staging);
    return result;
  });
}
