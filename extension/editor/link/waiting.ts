// Tells the person when an agent has staged something, since the agent cannot go on until they answer.
import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { Editor } from '../feature.js';

export function watchStaged({ shell, panel }: Editor): void {
  const told = new Set<string>();
  let watched: { file: string; watcher: vscode.Disposable } | undefined;

  function watch(file: string): void {
    if (watched?.file === file) return;
    watched?.watcher.dispose();
    const pattern = new vscode.RelativePattern(vscode.Uri.file(dirname(file)), basename(file));
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidCreate(() => shell.announceChange());
    watcher.onDidChange(() => shell.announceChange());
    watched = { file, watcher };
  }

  async function look(): Promise<void> {
    if (!shell.folder.path) return;
    const { file, tickets } = await shell.call('linksWaiting', {});
    if (file) watch(file);
    if (tickets.every((ticket) => told.has(ticket))) return;
    for (const ticket of tickets) told.add(ticket);
    shell.tell('An agent waits for your approval to share something.', { Review: () => panel.open({ tab: 'links' }) });
  }

  const review = (): void => shell.background(look);
  shell.afterActivation(review);
  shell.own(shell.onDidChange(review));
  shell.own({ dispose: () => void watched?.watcher.dispose() });
}
