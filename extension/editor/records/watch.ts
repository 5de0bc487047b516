// Announces a record written anywhere: the project's very first, one from another worktree, a verdict on a mined item.
import * as vscode from 'vscode';
import type { Shell } from '../shell/shell.js';

export function watchRecords(shell: Shell): void {
  const announce = (): void => shell.announceChange();
  let watching = { key: '[]', watchers: vscode.Disposable.from() };

  async function review(): Promise<void> {
    const watched = shell.folder.path ? (await shell.call('recordFolders', {})).watched : [];
    const key = JSON.stringify(watched);
    if (key === watching.key) return;
    watching.watchers.dispose();
    const watchers = watched.flatMap(({ folder, pattern }) => {
      const watcher = vscode.workspace.createFileSystemWatcher(
        new vscode.RelativePattern(vscode.Uri.file(folder), pattern),
      );
      return [watcher, watcher.onDidCreate(announce), watcher.onDidChange(announce), watcher.onDidDelete(announce)];
    });
    // A watcher takes a moment to start, and misses what is written until then.
    const settled = setTimeout(announce, 1000);
    watching = { key, watchers: vscode.Disposable.from(...watchers, { dispose: () => clearTimeout(settled) }) };
  }

  shell.afterActivation(review);
  shell.own(shell.onDidChange(() => shell.background(review)));
  shell.own({ dispose: () => void watching.watchers.dispose() });
}
