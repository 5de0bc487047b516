import * as vscode from 'vscode';
import type { Shell } from '../shell/shell.js';

/** `logs`: read the agents' own stores. `exports`: import each export that points into the project. */
export type Subject = 'logs' | 'exports';

/** What the user has agreed to for each folder. It is no setting, since a cloned repository can supply those. */
export class Consent {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly shell: Shell) {
    shell.own(this.changed);
  }

  given(subject: Subject, dir = this.shell.folder.path): boolean {
    return vscode.workspace.isTrusted && this.shell.context.workspaceState.get(`consent:${subject}:${dir}`, false);
  }

  async set(subject: Subject, dir: string, given: boolean): Promise<void> {
    await this.shell.context.workspaceState.update(`consent:${subject}:${dir}`, given);
    this.changed.fire();
  }
}
