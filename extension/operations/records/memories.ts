import * as z from 'zod';
import { rankByRelevance } from '../../core/matching/rank.js';
import { oneLine } from '../../core/records/digest.js';
import type { Line } from '../../core/records/line.js';
import { ofKind } from '../../core/records/record.js';
import { durableLines } from '../../core/records/standing.js';
import { frameRecord } from '../../core/text/frame.js';
import type { Project } from '../../store/project/project.js';
import { listRecords, type BrokenFile } from '../../store/records/list.js';
import { defineOperation } from '../operation.js';
import { citation, renderBroken } from './cited.js';
import { callerFields, words } from './fields.js';
import { memoryKind } from './remember.js';

export interface Memories {
  memories: (Pick<Line, 'id' | 'text' | 'pinned' | 'at' | 'files'> & { kind: string; citation: string })[];
  broken: BrokenFile[];
}

function standingMemories(project: Project, wanted: string | undefined): Memories {
  const { records, broken } = listRecords(project);
  const facts = new Map(ofKind(records, 'memory').map((memory) => [memory.id, memory]));
  const memories = durableLines(records)
    .map((line) => {
      const { id, pinned, at, files } = line;
      const { category: kind = line.kind, text = line.text } = facts.get(id) ?? {};
      return { id, kind, text, pinned, at, files, citation: citation(line) };
    })
    .filter(({ kind }) => (wanted ? kind === wanted : kind !== 'dead-end'));
  return { memories: memories.sort((a, b) => Number(b.pinned) - Number(a.pinned)), broken };
}

function renderMemories({ memories, broken }: Memories): string {
  const lines = memories.map(
    ({ kind, pinned, text, citation }) => `- ${oneLine(`${pinned ? 'pinned ' : ''}${kind}: ${text} ${citation}`)}`,
  );
  return frameRecord([...(lines.length ? lines : ['No memories found.']), ...renderBroken(broken)].join('\n'));
}

const kind = memoryKind.optional().describe('Only this kind.');

export const listMemories = defineOperation({
  summary: 'List the memories, decisions and procedures that still stand, pinned ones first.',
  input: z.object({ kind, ...callerFields }),
  readOnly: true,
  commandLine: { leadingProject: true, examples: ['memory list', 'memory list --kind procedure'] },
  run: (input, { project }) => standingMemories(project, input.kind),
  render: renderMemories,
});

export const recall = defineOperation({
  summary: 'Find the memories, decisions and procedures about a subject.',
  input: z.object({
    query: words('The subject, in a few words.'),
    kind,
    limit: z.int().min(1).default(10).describe('The most to return.'),
    ...callerFields,
  }),
  readOnly: true,
  commandLine: { positionals: ['query'], leadingProject: true, examples: ['memory recall "deploy"'] },
  run(input, { project }): Memories {
    const { memories, broken } = standingMemories(project, input.kind);
    const ranked = rankByRelevance(input.query, memories, ({ text, files }) => `${text} ${files.join(' ')}`);
    return { memories: ranked.slice(0, input.limit).map(({ item }) => item), broken };
  },
  render: renderMemories,
});
