import * as vscode from 'vscode';
import { VERSION } from '../../version.js';
import type { Shell } from '../shell/shell.js';

/** Offers Baton's server to the editor's own agent, with no file written. Some forks of VS Code lack this API. */
export function provideMcpServer(shell: Shell): void {
  if (typeof vscode.lm?.registerMcpServerDefinitionProvider !== 'function') return;
  const changed = shell.own(new vscode.EventEmitter<void>());
  shell.own(shell.folder.onDidChange(() => changed.fire()));
  shell.own(vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()));

  const provideMcpServerDefinitions = async (): Promise<vscode.McpServerDefinition[]> => {
    const folder = shell.folder.path;
    if (!folder || !vscode.workspace.isTrusted) return [];
    const { hosts } = await shell.call('connections', {});
    // Once `connect` has put the server in Copilot's settings, this would be a second one.
    if (hosts.some(({ id, levels }) => id === 'copilot' && levels.length)) return [];
    const args = [shell.context.asAbsolutePath('dist/baton.cjs'), 'mcp', '--dir', folder];
    return [
      new vscode.McpStdioServerDefinition('Baton', process.execPath, args, { ELECTRON_RUN_AS_NODE: '1' }, VERSION),
    ];
  };
  const provider = { onDidChangeMcpServerDefinitions: changed.event, provideMcpServerDefinitions };
  shell.own(vscode.lm.registerMcpServerDefinitionProvider('baton', provider));
}
