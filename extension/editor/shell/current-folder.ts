import * as vscode from 'vscode';

/** The workspace folder that Baton acts on: the one last chosen or edited in, else the first. */
export class CurrentFolder implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private current: vscode.WorkspaceFolder | undefined;
  private readonly listeners = vscode.Disposable.from(
    this.changed,
    vscode.window.onDidChangeActiveTextEditor((editor) => this.prefer(editor?.document.uri)),
    vscode.workspace.onDidChangeWorkspaceFolders(() => this.prefer(undefined)),
  );

  constructor() {
    this.prefer(vscode.window.activeTextEditor?.document.uri);
  }

  get value(): vscode.WorkspaceFolder | undefined {
    return this.current;
  }

  get path(): string | null {
    return this.current?.uri.fsPath ?? null;
  }

  /** Moves to the folder that holds `uri`, if there is one. */
  prefer(uri: vscode.Uri | undefined): void {
    const holding = (inner?: vscode.Uri): vscode.WorkspaceFolder | undefined =>
      inner?.scheme === 'file' ? vscode.workspace.getWorkspaceFolder(inner) : undefined;
    const before = this.path;
    this.current =
      holding(uri) ??
      holding(this.current?.uri) ??
      vscode.workspace.workspaceFolders?.find((folder) => folder.uri.scheme === 'file');
    if (this.path !== before) this.changed.fire();
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
