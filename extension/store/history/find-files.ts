import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '../data-folder.js';
import { diskRefusal } from '../disk/errors.js';

export interface FoundFile {
  path: string;
  bytes: number;
  modifiedMs: number;
}

export interface Skipped {
  path: string;
  /** The cause and the fix. */
  reason: string;
}

const PASSED_OVER = new Set(['.git', 'node_modules', '.DS_Store', '__MACOSX']);

/** The files at or under `paths`, each once. Links are followed, and a loop of them ends. */
export function findFiles(paths: string[]): { files: FoundFile[]; skipped: Skipped[] } {
  const files: FoundFile[] = [];
  const skipped: Skipped[] = [];
  const seen = new Set<string>();
  const visit = (path: string): void => {
    try {
      const real = realpathSync(path);
      if (seen.has(real) || real === join(dataFolder(), 'vaults')) return;
      seen.add(real);
      const stat = statSync(real);
      if (stat.isFile()) files.push({ path, bytes: stat.size, modifiedMs: stat.mtimeMs });
      else if (!stat.isDirectory()) skipped.push({ path, reason: `${path} is not a regular file. Save it as one.` });
      else for (const name of readdirSync(real).sort()) if (!PASSED_OVER.has(name)) visit(join(path, name));
    } catch (error) {
      skipped.push({
        path,
        reason: diskRefusal(error)?.message ?? `${path} cannot be opened. Check it and its links.`,
      });
    }
  };
  paths.forEach(visit);
  return { files, skipped };
}
