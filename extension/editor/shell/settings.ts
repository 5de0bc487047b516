import * as vscode from 'vscode';

/** A setting by its full name. Each has a default in the manifest. */
export function setting<Value>(name: `baton.${string}`): Value {
  return vscode.workspace.getConfiguration().get<Value>(name) as Value;
}

export async function turnOff(name: `baton.${string}`): Promise<void> {
  await vscode.workspace.getConfiguration().update(name, false, vscode.ConfigurationTarget.Global);
}

export function onSettingsChange(section: string, listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(section) && listener());
}
