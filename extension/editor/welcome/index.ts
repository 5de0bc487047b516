import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import type { Shell } from '../shell/shell.js';

/** Holds the sample's folder until the window that opens on it has shown the sidebar. */
const OPENING_SAMPLE = 'openingSample';

export function registerWelcome({ shell }: Editor): void {
  const { globalState, extension } = shell.context;
  const openWalkthrough = (): Thenable<unknown> =>
    vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#start`);
  // Twice: VS Code lists extensions' walkthroughs only after its first request for one, which gets its own instead.
  shell.command('baton.getStarted', () => openWalkthrough().then(openWalkthrough));
  shell.command('baton.trySample', () => trySample(shell));
  shell.afterActivation(async () => {
    if (globalState.get(OPENING_SAMPLE) !== shell.folder.path) return;
    await globalState.update(OPENING_SAMPLE, undefined);
    await vscode.commands.executeCommand('baton.search');
  });
}

/** The sample is a project of its own, so that its chat never enters a real project's history. */
async function trySample(shell: Shell): Promise<void> {
  const { folder, transcript } = await shell.callWithProgress('Making the sample', 'createSample', {});
  await shell.callWithProgress('Importing its chat', 'importTranscripts', { paths: [transcript] }, { dir: folder });
  const uri = vscode.Uri.file(folder);
  if (uri.fsPath === shell.folder.path) return vscode.commands.executeCommand('baton.search');
  await shell.context.globalState.update(OPENING_SAMPLE, uri.fsPath);
  await vscode.commands.executeCommand('vscode.openFolder', uri, { forceNewWindow: shell.folder.path !== null });
}
