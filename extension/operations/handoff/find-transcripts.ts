import { basename, extname } from 'node:path';
import * as z from 'zod';
import { pointsInto } from '../../hosts/exports.js';
import { sniffTranscriptFile } from '../../store/transcripts/sniff.js';
import { defineOperation } from '../operation.js';
import { listCandidates } from './candidates.js';

export const transcriptCandidates = defineOperation({
  summary: 'List the transcripts that a handoff could start from, newest first.',
  readOnly: true,
  input: z.object({
    discover: z.boolean().describe("Whether the user has agreed to Baton reading the agents' own logs."),
    exportFolders: z.array(z.string()).optional().describe('Where exports land.'),
  }),
  run: ({ discover, exportFolders }, { project }) => ({ candidates: listCandidates(project, discover, exportFolders) }),
});

export const classifyExport = defineOperation({
  summary: 'Tell by its content whether a file is a chat, and whether it points into this project.',
  readOnly: true,
  input: z.object({ path: z.string().describe('The file.') }),
  run({ path }, { project }) {
    const format = sniffTranscriptFile(path);
    return { format, belongs: format !== null && pointsInto(project, path), title: basename(path, extname(path)) };
  },
});
