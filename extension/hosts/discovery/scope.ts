import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32, type PlatformPath } from 'node:path';

/** The machine's ways, as values, so that each platform's rules can be tested on any other. */
export interface Machine {
  home: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

/** The project whose chats are wanted. */
export interface Scope extends Machine {
  /** Its root in each worktree. */
  roots: string[];
}

export const thisMachine = (): Machine => ({ home: homedir(), env: process.env, platform: process.platform });

export const pathRules = ({ platform }: Pick<Machine, 'platform'>): PlatformPath =>
  platform === 'win32' ? win32 : posix;

/** A path or `file:` URI as a host spells it, in one form: forward slashes, and one case where case does not count. */
export function comparable(spelling: string, { platform }: Pick<Machine, 'platform'>): string {
  let path = spelling;
  const uri = /^(?:file|vscode-remote):\/\/[^/]*(\/.*)$/.exec(path)?.[1];
  if (uri) path = decodePercent(uri);
  if (platform === 'win32') path = path.replaceAll('\\', '/').replace(/^(?:\/\/\?)?\/(?=[a-z]:)/i, '');
  path = posix.normalize(path).replace(/\/$/, '').normalize('NFC');
  return platform === 'linux' ? path : path.toLowerCase();
}

function decodePercent(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Whether `spelling` lies in the project. A repository nested inside it is another project. */
export function belongs(scope: Scope, spelling: string): boolean {
  const path = comparable(spelling, scope);
  const home = comparable(scope.home, scope);
  return scope.roots.some((given) => {
    const root = comparable(given, scope);
    if (path === root) return true;
    // Every project lies under the home folder, and none of them is part of it.
    if (!path.startsWith(`${root}/`) || `${home}/`.startsWith(`${root}/`)) return false;
    for (let folder = path; folder.length > root.length; folder = posix.dirname(folder)) {
      if (existsSync(`${folder}/.git`)) return false;
    }
    return true;
  });
}

/** For a chat that states no working directory: whether most of the paths that it names lie in the project. */
export function mostlyBelong(scope: Scope, paths: string[]): boolean {
  const hostsOwn = /[\\/]\.(?:gemini|cursor|claude|codex)[\\/]|^(?:file:\/\/)?\/tmp\/[^/]*$/;
  const distinct = [...new Set(paths)];
  const inside = distinct.filter((path) => belongs(scope, path)).length;
  const outside = distinct.filter((path) => !hostsOwn.test(path) && !belongs(scope, path)).length;
  return inside > outside;
}
