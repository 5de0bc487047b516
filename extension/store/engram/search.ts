import { find, type Findings } from '../../core/search/find.js';
import { diskRefusal } from '../disk/errors.js';
import { isAdopted, type Project } from '../project/project.js';
import { withEngram } from './connection.js';
import { filteredIndex, type Filters } from './filtered-index.js';
import { catchUpIndex, isCurrent, type CatchUpOptions } from './indexing.js';
import { locateEngram, spareEngram } from './location.js';

export interface SearchRequest extends Filters, Omit<CatchUpOptions, 'path'> {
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
  // An import keeps adding to the vault, so one round of catching up is enough.
  for (let caughtUp = false; ; caughtUp = true) {
    const findings = await withEngram(project, path, (database) =>
      database.transaction(() => {
        if (!caughtUp && !isCurrent(project, database)) return null;
        return find(filteredIndex(database, request), query, limit, { now: new Date(), prefix });
      }, 'read'),
    );
    if (findings) return findings;
    await catchUpIndex(project, { ...request, path });
  }
}
