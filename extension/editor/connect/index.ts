import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import type { Shell } from '../shell/shell.js';
import { ConnectFlow } from './flow.js';
import { provideMcpServer } from './mcp-provider.js';

const LAUNCHER_KEY = 'launcherBuild';

export function registerConnect({ shell }: Editor): void {
  const flow = new ConnectFlow(shell);
  shell.command('baton.connect', () => flow.connect());
  shell.command('baton.disconnect', () => flow.disconnect());
  provideMcpServer(shell);
  shell.afterActivation(() => keepLauncherCurrent(shell));
}

/** After an update of the extension or of the editor, connected hosts move to the new build. */
async function keepLauncherCurrent(shell: Shell): Promise<void> {
  const { globalState, extensionPath } = shell.context;
  const build = `${extensionPath} ${process.execPath}`;
  if (!vscode.workspace.isTrusted || globalState.get(LAUNCHER_KEY) === build) return;
  await shell.call('refreshLauncher', {});
  await globalState.update(LAUNCHER_KEY, build);
}
