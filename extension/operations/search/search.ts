import { existsSync } from 'node:fs';
import * as z from 'zod';
import { Refusal } from '../../core/refusal.js';
import type { Findings } from '../../core/search/find.js';
import { searchProject, type SearchRequest } from '../../store/engram/search.js';
import { listSessions } from '../../store/history/sessions.js';
import { openProject, type Project } from '../../store/project/project.js';
import { knownProjects } from '../../store/project/vault-location.js';
import { defineOperation, type Context } from '../operation.js';
import { filtersOf, searchInput, type SearchInput } from './input.js';
import { renderHits, type SearchResult } from './render.js';

/** In characters. A pasted log says what it is about well before this. */
const LONGEST_QUERY = 2_000;

export const search = defineOperation({
  summary:
    "Search this project's past agent sessions. Ask in a sentence, or give an identifier, path, error text or " +
    '"quoted phrase"; a time such as "last week" or "three sessions ago" is understood. Read around a hit with ' +
    'read_history or `baton show`.',
  input: searchInput,
  readOnly: true,
  commandLine: {
    positionals: ['query'],
    examples: [
      'search "the regex from the legacy parser, three sessions ago"',
      'search ECONNRESET --since 7d --agent codex',
      'search "why retry" --file src/upload.ts',
    ],
  },
  run: (input, context) => runSearch(input, context, {}),
  render: renderHits,
});

export const searchAsYouType = defineOperation({
  summary: 'Search with a last word that may be unfinished.',
  input: searchInput.extend({
    trusted: z.boolean().default(false).describe('Whether the engram in the project may be used and written.'),
  }),
  readOnly: true,
  run: (input, context) => runSearch(input, context, { prefix: true, keepOut: !input.trusted }),
});

async function runSearch(input: SearchInput, context: Context, manner: Partial<SearchRequest>): Promise<SearchResult> {
  const { project, signal } = context;
  const request: SearchRequest = {
    ...filtersOf(input, project),
    ...manner,
    query: input.query.slice(0, LONGEST_QUERY),
    limit: input.limit,
    signal,
    progress: (done, total) => context.progress({ message: 'Indexing history', done, total }),
  };
  const notes: string[] = [];
  const own = await searchProject(project, request);
  const { hits, correctedQuery, loosened } = input.allProjects
    ? await withOtherProjects(own, project, request, notes)
    : own;
  if (correctedQuery) notes.push(`Showing hits for: ${correctedQuery}`);
  if (loosened) notes.push('Nothing has that exact wording. These hits match its words.');
  if (!hits.length && !input.allProjects && !listSessions(project).length) {
    notes.push('This project has no history yet. Add some with `baton import`.');
  }
  return { query: input.query, hits, correctedQuery, notes };
}

async function withOtherProjects(
  own: Findings,
  here: Project,
  request: SearchRequest,
  notes: string[],
): Promise<Findings> {
  const found = [{ ...own, root: here.root }];
  for (const { root, vault } of knownProjects().filter(({ vault }) => vault !== here.vault)) {
    try {
      // A project that was moved or deleted still has its vault.
      const present = existsSync(root) ? openProject(root) : null;
      const findings = await (present?.vault === vault
        ? searchProject(present, request)
        : searchProject({ ...here, root, vault, repository: null }, { ...request, keepOut: true }));
      found.push({ ...findings, root });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(`${root} was not searched: ${error.message}`);
    }
  }
  // A guess in one project must not dilute real matches in another.
  const answering = found.filter(({ hits }) => hits.length);
  const { correctedQuery, loosened } =
    answering.find((one) => !one.correctedQuery && !one.loosened) ?? answering[0] ?? own;
  const hits = answering
    .filter((one) => one.correctedQuery === correctedQuery && one.loosened === loosened)
    .flatMap(({ hits, root }) => hits.map((hit) => ({ ...hit, project: root })))
    .sort((a, b) => b.score - a.score);
  return { hits: hits.slice(0, request.limit), correctedQuery, loosened };
}
