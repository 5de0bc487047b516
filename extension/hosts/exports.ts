// Chats that the user exported by hand, into Downloads or the project's own folder.
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Project } from '../store/project/project.js';
import { sniffTranscriptFile } from '../store/transcripts/sniff.js';
import { describeFiles, scopeOf, type FoundTranscript } from './discover.js';
import { entriesOf, headOf, statedCwd } from './discovery/peek.js';
import { belongs, mostlyBelong } from './discovery/scope.js';

export interface FoundExport extends FoundTranscript {
  /** Whether it points into this project. Any other export may only be offered. */
  belongs: boolean;
}

/** Downloads can hold thousands of files, and an export that matters is recent. */
const NEWEST_FILES = 40;
const NEVER_A_CHAT =
  /\.(png|jpe?g|gif|webp|svg|pdf|mp[34]|mov|dmg|exe|msi|deb|iso|docx|xlsx|pptx|vsix|crdownload|part|[cm]?[jt]sx?|py|lock)$/i;

export const defaultExportFolders = (project: Project): string[] => [join(homedir(), 'Downloads'), project.root];

export function pointsInto(project: Project, path: string): boolean {
  const scope = scopeOf(project);
  if (scope.roots.includes(dirname(path))) return true;
  const head = headOf(path, 2 ** 21);
  const cwd = head.trimStart().startsWith('{') ? statedCwd(path) : undefined;
  if (cwd) return belongs(scope, cwd);
  // A link's own brackets, as in `app/(auth)/page.ts`, come in pairs.
  const links = head.match(/file:\/\/\/(?:[^\s()"<>#]|\([^\s()]{0,200}\)){1,1000}/g) ?? [];
  if (links.length)
    return mostlyBelong(
      scope,
      links.map((link) => link.replace(/(:\d+){2}-\d+:\d+$/, '')),
    );
  const text = head.replace(/\\+/g, '/').toLowerCase();
  return scope.roots.some((root) => text.includes(`${root.replaceAll('\\', '/').toLowerCase()}/`));
}

/** The recent files in `folders` that are chats by their content, newest first. */
export function findExports(project: Project, folders: string[]): FoundExport[] {
  return [...new Set(folders)]
    .flatMap((folder) =>
      describeFiles(
        entriesOf(folder, 'file').filter((path) => !NEVER_A_CHAT.test(path)),
        'Export',
      )
        .sort((a, b) => b.modifiedMs - a.modifiedMs)
        .slice(0, NEWEST_FILES),
    )
    .filter(({ path }) => sniffTranscriptFile(path))
    .map((found) => ({ ...found, belongs: pointsInto(project, found.path) }))
    .sort((a, b) => b.modifiedMs - a.modifiedMs);
}
