import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { findHistory, stopFollowing } from './find-history.js';
import { importFiles } from './import.js';

export function registerHistory(editor: Editor): void {
  const { shell } = editor;
  shell.command('baton.findHistory', () => findHistory(editor));
  shell.command('baton.stopFollowing', () => stopFollowing(editor));
  shell.command('baton.import', (uri?: unknown) => importFiles(shell, uri instanceof vscode.Uri ? [uri] : undefined));
  shell.command('baton.importFolder', () => importFiles(shell, undefined, true));
  shell.command('baton.chooseProject', async () => {
    const folder = await vscode.window.showWorkspaceFolderPick({ placeHolder: 'Choose the project that Baton shows' });
    shell.folder.prefer(folder?.uri);
  });
}
