// Search quality on real coding transcripts, all imported into one project.
// Each line of coding-queries.tsv is part of a file's name, the turn that answers, and a query. They are
// model-labelled, and name one right turn where several may do. Usage: node test/bench/coding-search.bench.mjs
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { BATON, row, scratchProject } from './history/measure.mjs';

const TRANSCRIPTS = resolve(import.meta.dirname, '../../../shared/data/transcripts');
const TARGET = 0.9;

async function placesOfAnswers({ root, env }) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BATON, 'mcp'], cwd: root, env }));
  const places = [];
  for (const line of readFileSync(join(import.meta.dirname, 'coding-queries.tsv'), 'utf8')
    .trim()
    .split('\n')) {
    const [file, turn, query] = line.split('\t');
    const { hits } = (await client.callTool({ name: 'search_history', arguments: { query, limit: 5 } }))
      .structuredContent;
    places.push({
      turn: hits.findIndex((hit) => hit.source.includes(file) && hit.turn === Number(turn)),
      session: hits.findIndex((hit) => hit.source.includes(file)),
    });
  }
  await client.close();
  return places;
}

if (existsSync(TRANSCRIPTS)) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'baton-bench-')));
  try {
    const project = scratchProject(scratch);
    project.baton(['import', TRANSCRIPTS]);
    const places = await placesOfAnswers(project);
    const report = (name, isRight) => {
      const right = places.filter(isRight).length;
      row(
        `coding queries, ${name}`,
        `${right} of ${places.length}`,
        `${TARGET * 100}%`,
        right >= TARGET * places.length,
      );
    };
    report('turn in the first five', ({ turn }) => turn >= 0);
    report('session first', ({ session }) => session === 0);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
} else console.log('Coding queries skipped: ../shared is absent.');
