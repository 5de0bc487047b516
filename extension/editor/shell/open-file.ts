import { isAbsolute, relative, resolve, sep } from 'node:path';
import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal.js';
import type { Shell } from './shell.js';

/** The file at a path that an operation returned or a transcript named. It must lie in the current folder. */
export function projectFile(shell: Shell, path: string): vscode.Uri {
  const root = shell.folder.path;
  const route = root && relative(root, resolve(root, path));
  if (!root || !route || route.split(sep)[0] === '..' || isAbsolute(route)) {
    throw new Refusal('outside_project', `${path} is not in this project. Open it with File > Open File.`);
  }
  return vscode.Uri.file(resolve(root, route));
}

export async function openProjectFile(shell: Shell, path: string, line?: number): Promise<void> {
  const uri = projectFile(shell, path);
  await vscode.workspace.fs.stat(uri).then(undefined, () => {
    throw new Refusal('no_file', `${path} no longer exists. Search the history for its name to see what became of it.`);
  });
  const selection = line ? new vscode.Range(line - 1, 0, line - 1, 0) : undefined;
  await vscode.commands.executeCommand('vscode.open', uri, { selection });
}
