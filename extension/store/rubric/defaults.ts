import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { DEFAULTS_FILE, parseDefaults, type Defaults } from '../../core/rubric/defaults.js';
import { quoted } from '../../core/rubric/inert.js';
import { asksForAction } from '../../core/rubric/warnings.js';
import { redact } from '../../core/text/redact.js';
import { readPart } from '../disk/read.js';
import { projectPath, type Project } from '../project/project.js';
import { newestMatch, safePath } from './pointers.js';

const MOST_BYTES = 64_000;
const MOST_POINTERS = 20;

export interface ProjectDefaults extends Defaults {
  loreFolder: string;
  /** What in the file could not be followed. */
  problems: string[];
}

function readDefaultsFile(project: Project): string {
  const file = safePath(project, DEFAULTS_FILE);
  const bytes = file && isFile(file) ? readPart(file, MOST_BYTES) : null;
  if (!bytes) return '';
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usableFolder(project: Project, folder: string): string | null {
  const absolute = folder.startsWith('~') ? null : safePath(project, folder);
  if (!absolute || isFile(absolute)) return null;
  const inside = posix.normalize(projectPath(project, absolute));
  return inside.toLowerCase().split('/').includes('.git') ? null : inside;
}

/** The project's defaults, each pointer resolved to a file that exists or else left out. */
export function readDefaults(project: Project): ProjectDefaults {
  const defaults = parseDefaults(redact(readDefaultsFile(project)));
  const problems: string[] = [];
  const named = defaults.loreFolder && usableFolder(project, defaults.loreFolder);
  if (defaults.loreFolder && !named)
    problems.push(
      `${DEFAULTS_FILE} names a lore folder that is no folder of this project, so ${project.layout.lore}/ is used.`,
    );
  let pointers = 0;
  const lines = defaults.lines.flatMap((line) => {
    if (asksForAction(line.text)) {
      problems.push(`${DEFAULTS_FILE} has a line that asks for work, which is left out: ${quoted(line.text, 80)}`);
      return [];
    }
    const pointer = line.pointer && ++pointers <= MOST_POINTERS && newestMatch(project, line.pointer);
    if (pointer === null)
      problems.push(
        `${DEFAULTS_FILE} points to ${quoted(line.pointer, 80)}, which matches no file, so that pointer is left out.`,
      );
    return { ...line, pointer: pointer || '' };
  });
  return { ...defaults, lines, loreFolder: named || project.layout.lore, problems };
}
