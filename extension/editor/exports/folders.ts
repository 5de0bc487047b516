import { homedir } from 'node:os';
import nodePath from 'node:path';

/** The setting's entries as absolute paths: `~` is the home folder, and a relative path starts in each project. */
export function resolveFolders(entries: string[], projects: string[], home = homedir(), path = nodePath): string[] {
  const resolved = entries.flatMap((entry) => {
    if (/^~($|[\\/])/.test(entry)) return path.resolve(home, `.${entry.slice(1)}`);
    return path.isAbsolute(entry) ? path.resolve(entry) : projects.map((project) => path.resolve(project, entry));
  });
  return [...new Set(resolved)];
}
