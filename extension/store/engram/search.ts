import { find, type Findings } from '../../core/search/find.js';
import { diskRefusal } from '../disk/errors.js';
import { isImporting } from '../history/leftovers.js';
import { isAdopted, type Project } from '../project/project.js';
import type { Database } from '../sqlite/database.js';
import { withEngram } from './connection.js';
import { filteredIndex, type Filters } from './filtered-index.js';
import { backlog, catchUpIndex, type CatchUpOptions } from './indexing.js';
import { locateEngram, spareEngram } from './location.js';
import { scrubIsDue } from './rows.js';
import { sessionRows } from './session-rows.js';

export interface SearchRequest extends Filters, Pick<CatchUpOptions, 'signal' | 'progress'> {
  query: string;
  limit: number;
  /** The last word may be unfinished. */
  prefix?: boolean;
  /** Neither reads nor writes an engram in the project: the one in the vault serves. */
  keepOut?: boolean;
}

/** Brings the engram up to date, then searches it. */
export async function searchProject(project: Project, request: SearchRequest): Promise<Findings> {
  if (!isAdopted(project)) return { hits: [], correctedQuery: null, loosened: false };
  if (request.keepOut) return searchEngram(project, spareEngram(project), request);
  try {
    return await searchEngram(project, locateEngram(project), request);
  } catch (error) {
    if (diskRefusal(error)?.reason !== 'permission_denied') throw error;
    return searchEngram(project, spareEngram(project), request);
  }
}

async function searchEngram(project: Project, path: string, request: SearchRequest): Promise<Findings> {
  const { query, limit, prefix } = request;
  // The vault may keep changing, so one round of catching up has to do.
  for (let caughtUp = false; ; caughtUp = true) {
    const findings = await withEngram(project, path, (database) =>
      database.transaction(() => {
        if (!caughtUp && mustCatchUp(project, database)) return null;
        return find(filteredIndex(database, request), query, limit, { now: new Date(), prefix });
      }, 'read'),
    );
    if (findings) return findings;
    await catchUpIndex(project, { ...request, path });
  }
}

function mustCatchUp(project: Project, database: Database): boolean {
  const { stale, gone } = backlog(project, database);
  if (gone.length || scrubIsDue(database)) return true;
  if (!stale.length) return false;
  // Rather than compete with an import for the work, answer from what it has indexed so far.
  const beingFilled =
    sessionRows(database).length > 0 && database.path !== spareEngram(project) && isImporting(project);
  return !beingFilled;
}
