import * as vscode from 'vscode';

/** For `when` clauses and the walkthrough's steps. */
export function setContext(key: `baton.${string}`, value: boolean): void {
  void vscode.commands.executeCommand('setContext', key, value);
}
