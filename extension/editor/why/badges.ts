import * as vscode from 'vscode';
import { countRecords } from '../../core/why/labels.js';
import { setting } from '../shell/settings.js';
import type { Shell } from '../shell/shell.js';
import { locate } from './annotations.js';

type Decorations = Map<string, vscode.FileDecoration>;

/** A busy agent changes the history every few seconds, and each refresh reads all of the project's records. */
const REFRESH_MS = 2000;

/** Marks the files that have decisions or dead ends. One question to the worker serves a whole folder. */
export class Badges implements vscode.FileDecorationProvider {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeFileDecorations = this.changed.event;
  private readonly folders = new Map<string, Decorations>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly shell: Shell) {
    shell.own(this.changed);
    shell.own({ dispose: () => clearTimeout(this.timer) });
  }

  provideFileDecoration(uri: vscode.Uri): vscode.FileDecoration | undefined {
    const place = locate(uri);
    if (!place || !setting<boolean>('baton.why.badges')) return undefined;
    if (!this.folders.has(place.dir)) {
      this.folders.set(place.dir, new Map());
      this.load(place.dir);
    }
    return this.folders.get(place.dir)?.get(place.file);
  }

  redraw(): void {
    this.changed.fire(undefined);
  }

  refreshSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (!setting<boolean>('baton.why.badges')) this.folders.clear();
      for (const dir of this.folders.keys()) this.load(dir);
    }, REFRESH_MS);
  }

  private load(dir: string): void {
    this.shell.background(async () => {
      const { files } = await this.shell.call('whyBadges', {}, { dir });
      const decorations: Decorations = new Map(
        files.map((file) => [
          file.path,
          { badge: file.deadEnds ? '⊘' : '◆', tooltip: `Baton: ${countRecords(file).join(', ')}` },
        ]),
      );
      if (JSON.stringify([...decorations]) === JSON.stringify([...(this.folders.get(dir) ?? [])])) return;
      this.folders.set(dir, decorations);
      this.redraw();
    });
  }
}
