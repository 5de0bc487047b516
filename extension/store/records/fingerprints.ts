// Tells whether the files behind a dead end have changed since. Paths in a record are untrusted.
import { readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { pathsIn } from '../../core/records/line.js';
import type { RecordContent } from '../../core/records/record.js';
import { diskRefusal } from '../disk/errors.js';
import { pathInside, projectPath, type Project } from '../project/project.js';
import { shortHash } from './places.js';

const LARGEST_HASHED = 4 * 2 ** 20;
const MOST_FILES = 40;

export const recordedPath = (project: Project, path: string): string =>
  posix.normalize(projectPath(project, path).replaceAll('\\', '/'));

/** Null for a path that leaves the project or cannot be read. */
function inspect<T>(project: Project, path: string, look: (absolute: string) => T): T | null {
  try {
    return path.includes('\0') || path.length > 250 ? null : look(pathInside(project, path));
  } catch (error) {
    if (error instanceof Refusal || diskRefusal(error)) return null;
    throw error;
  }
}

function fingerprint(project: Project, path: string): string | null {
  return inspect(project, path, (absolute) => {
    const stat = statSync(absolute, { throwIfNoEntry: false });
    if (!stat?.isFile()) return null;
    if (stat.size > LARGEST_HASHED) return `${stat.size} bytes`;
    return shortHash(readFileSync(absolute, 'latin1').replaceAll('\r\n', '\n')).slice(0, 10);
  });
}

/** Of the files that a record with dead ends lists or mentions. */
export function fingerprintFiles(project: Project, record: RecordContent): Record<string, string> | undefined {
  const texts =
    record.kind === 'dead-end' ? [record.approach, record.outcome] : record.kind === 'checkpoint' ? record.failed : [];
  if (!texts.length) return undefined;
  const mentioned = texts.flatMap(pathsIn).map((path) => recordedPath(project, path));
  const entries = [...new Set([...mentioned, ...record.files])]
    .slice(0, MOST_FILES)
    .flatMap((path): [string, string][] => {
      const hash = fingerprint(project, path);
      return hash ? [[path, hash]] : [];
    });
  return entries.length ? Object.fromEntries(entries) : undefined;
}

interface Dated {
  files: string[];
  fingerprints?: Record<string, string> | undefined;
  /** ISO time. Decides for a file with no fingerprint. */
  at: string | null;
}

export function changedFiles(project: Project, { files, fingerprints, at }: Dated): string[] {
  return files.slice(0, MOST_FILES).filter((path) => {
    if (fingerprints && Object.hasOwn(fingerprints, path)) return fingerprint(project, path) !== fingerprints[path];
    const stat = inspect(project, path, (absolute) => statSync(absolute, { throwIfNoEntry: false }));
    return Boolean(at && stat?.isFile() && stat.mtimeMs > Date.parse(at));
  });
}
