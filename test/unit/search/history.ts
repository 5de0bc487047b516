// A project with imported history, searched in-process.
import { join } from 'node:path';
import { perform } from '../../../extension/operations/perform.js';
import { search, searchAsYouType } from '../../../extension/operations/search/search.js';
import { ingestFile } from '../../../extension/store/history/ingest.js';
import { openProject } from '../../../extension/store/project/project.js';
import { claudeLog } from '../../support/chats.js';
import { sandbox } from '../../support/sandbox.js';

export function history(options?: { git?: boolean }) {
  const box = sandbox(options);
  const project = openProject(box.root);
  const caller = { surface: 'cli', dir: box.root } as const;
  const addFile = async (name, content, ingest = {}) =>
    (await ingestFile(project, box.write(join(box.base, name), content), ingest)).sessions[0];
  const run = (query, more = {}) => perform(search, { query, ...more }, caller);
  return {
    ...box,
    project,
    engram: join(box.root, project.layout.engram),
    addFile,
    /** Imports a log called `<name>.jsonl`. */
    add: (name, steps, { start = '2026-03-02T09:00:00Z', ...ingest } = {}) =>
      addFile(`${name}.jsonl`, claudeLog(steps, { id: name, start }), ingest),
    search: run,
    type: (query, trusted = true) => perform(searchAsYouType, { query, trusted }, caller),
    /** Each hit as `name:turn`. */
    places: async (query, more = {}) =>
      (await run(query, more)).hits.map(({ source, turn }) => `${source.replace(/\.\w+$/, '')}:${turn}`),
  };
}

/** One turn for each text, the user's first. */
export const turns = (...texts: string[]) => texts.map((text, at) => (at % 2 ? { agent: text } : { user: text }));

export const marked = ({ snippet, highlights }) => highlights.map(([start, end]) => snippet.slice(start, end));
