// A session's manifest names the files that hold it. Replacing the manifest is what commits a change.
import { join } from 'node:path';
import * as z from 'zod';
import { summarySchema } from '../../core/history/summary.js';
import { readJson } from '../disk/read.js';
import { sessionFolder, type HasVault } from './layout.js';

export const MANIFEST_FILE = 'session.json';
const fileName = z.string().regex(/^\w[\w.-]*$/);

export const entrySchema = z.object({
  summary: summarySchema,
  /** Keys of a few turns, by which another transcript of the same chat finds this session. */
  landmarks: z.string(),
});

const pieceSchema = z.object({ file: fileName, from: z.number(), to: z.number() });

const manifestSchema = entrySchema.extend({
  pieces: z.array(pieceSchema),
  /** Raw copies of its transcripts, the most complete last. */
  copies: z.array(fileName),
  /** Keys of the first turns of branches that the user undid, so that an old export cannot bring them back. */
  undone: z.array(z.string()),
});

export type Entry = z.infer<typeof entrySchema>;
export type Piece = z.infer<typeof pieceSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export const manifestPath = (project: HasVault, id: string): string => join(sessionFolder(project, id), MANIFEST_FILE);

export function readManifest(project: HasVault, id: string): Manifest | null {
  return /^\w+$/.test(id) ? readJson(manifestPath(project, id), manifestSchema) : null;
}
