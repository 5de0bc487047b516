import { watch, type FSWatcher } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Browsers write a download under such a name, and rename it when it is whole. */
const UNFINISHED = /^\.|\.(crdownload|part|partial|download|tmp)$/i;
const QUIET_MS = 1000;

/** Reports each file that is written in some folders, once its writer has been quiet for a while. */
export class FinishedFiles {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(private readonly report: (path: string) => void) {}

  /** A folder that does not exist is passed over, until the next call. */
  watch(folders: string[]): void {
    for (const folder of this.watchers.keys()) if (!folders.includes(folder)) this.drop(folder);
    for (const folder of folders.filter((each) => !this.watchers.has(each))) {
      try {
        const watcher = watch(
          folder,
          (_event, name) => name && !UNFINISHED.test(name) && this.wait(join(folder, name)),
        );
        this.watchers.set(folder, watcher);
        watcher.on('error', () => this.drop(folder));
      } catch {
        continue;
      }
    }
  }

  dispose(): void {
    this.watch([]);
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  private drop(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }

  private wait(path: string): void {
    clearTimeout(this.timers.get(path));
    const timer = setTimeout(() => void this.check(path), QUIET_MS);
    this.timers.set(path, timer);
  }

  private async check(path: string): Promise<void> {
    this.timers.delete(path);
    const found = await stat(path).catch(() => null);
    if (found?.isFile() && found.size > 0 && !this.timers.has(path)) this.report(path);
  }
}
