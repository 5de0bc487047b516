// Watches folders that may not exist yet, by the system's notifications alone.
import { existsSync, readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../project/project.js';
import { ancestors } from '../project/repository.js';

export interface WatchedFolder {
  path: string;
  recursive: boolean;
}

/** Linux has no recursive watch, and Node's stand-in for it watches every file. Each folder is watched there. */
const HAS_RECURSIVE_WATCH = process.platform === 'darwin' || process.platform === 'win32';
const DEPTH = 4;
/** Per folder and depth, the most recently changed. The system allows a user only so many watches. */
const MOST_SUBFOLDERS = 100;

export class FolderWatch {
  private readonly watchers = new Map<string, FSWatcher>();
  private wanted: WatchedFolder[] = [];

  /** `onChange` gets the path that changed: a wanted folder, something in one, or a folder on the way to one. */
  constructor(private readonly onChange: (path: string) => void) {}

  /** Call again when folders have appeared. */
  watch(wanted: WatchedFolder[]): void {
    this.wanted = wanted;
    const needed = new Map<string, boolean>();
    for (const { path, recursive } of wanted) {
      const nearest = [...ancestors(path)].find((folder) => existsSync(folder)) ?? path;
      const isDeep = recursive && nearest === path;
      needed.set(nearest, (isDeep && HAS_RECURSIVE_WATCH) || Boolean(needed.get(nearest)));
      if (isDeep && !HAS_RECURSIVE_WATCH) for (const folder of subfolders(path)) needed.set(folder, false);
    }
    const keys = new Set([...needed].flatMap(([folder, recursive]) => this.open(folder, recursive) ?? []));
    for (const [key, watcher] of this.watchers) {
      if (keys.has(key)) continue;
      watcher.close();
      this.watchers.delete(key);
    }
  }

  close(): void {
    this.watch([]);
  }

  private open(folder: string, recursive: boolean): string | null {
    try {
      // A folder that was removed and made again needs a new watch.
      const { ino, birthtimeMs } = statSync(folder);
      const key = [folder, ino, birthtimeMs, recursive].join('\n');
      if (!this.watchers.has(key)) {
        const watcher = watch(folder, { recursive }, (_, name) => this.report(join(folder, name ?? '')));
        this.watchers.set(
          key,
          watcher.on('error', () => this.report(folder)),
        );
      }
      return key;
    } catch {
      // It is gone or closed to us, or no watch is left. An import still reads what is in it.
      return null;
    }
  }

  private report(changed: string): void {
    const concerns = ({ path, recursive }: WatchedFolder): boolean =>
      isWithin(changed, path) || (recursive ? isWithin(path, changed) : dirname(changed) === path);
    if (this.wanted.some(concerns)) this.onChange(changed);
  }
}

function subfolders(top: string): string[] {
  const found: string[] = [];
  for (let depth = 0, level = [top]; depth < DEPTH && level.length; depth++) {
    level = level
      .flatMap(datedFoldersIn)
      .sort((a, b) => b.modifiedMs - a.modifiedMs)
      .slice(0, MOST_SUBFOLDERS)
      .map(({ path }) => path);
    found.push(...level);
  }
  return found;
}

function datedFoldersIn(folder: string): { path: string; modifiedMs: number }[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ path: join(folder, name), modifiedMs: statSync(join(folder, name)).mtimeMs }));
  } catch {
    return [];
  }
}
