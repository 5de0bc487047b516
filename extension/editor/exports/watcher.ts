import * as vscode from 'vscode';
import type { Format } from '../../core/transcript/session.js';
import { onSettingsChange, setting } from '../shell/settings.js';
import type { Shell } from '../shell/shell.js';
import { FinishedFiles } from './finished-files.js';
import { resolveFolders } from './folders.js';

export interface LandedExport {
  path: string;
  title: string;
  format: Format;
  /** The workspace folder that it points into. */
  owner: string | null;
}

type Receiver = (landed: LandedExport) => void;

const workspacePaths = (): string[] => (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);

export const exportFolders = (projects: string[]): string[] =>
  resolveFolders(setting<string[]>('baton.exports.folders'), projects);

/** Tells, by content, when an exported chat lands in one of the Export folders. */
export class ExportWatcher implements vscode.Disposable {
  private readonly files = new FinishedFiles((path) => this.shell.background(() => this.classify(path)));
  private readonly receivers: Receiver[] = [];

  constructor(private readonly shell: Shell) {
    const arm = (): void => this.arm();
    shell.own(onSettingsChange('baton.exports', arm));
    shell.own(vscode.workspace.onDidChangeWorkspaceFolders(arm));
    shell.own(vscode.workspace.onDidGrantWorkspaceTrust(arm));
    shell.own(vscode.window.onDidChangeWindowState(({ focused }) => focused && arm()));
    shell.afterActivation(arm);
  }

  /** Only the latest receiver is told, so a Reincarnate that waits for an export has it alone. */
  receive(receiver: Receiver): vscode.Disposable {
    this.receivers.push(receiver);
    if (this.awaited) this.arm();
    return new vscode.Disposable(() => this.receivers.splice(this.receivers.indexOf(receiver), 1));
  }

  dispose(): void {
    this.files.dispose();
  }

  private get awaited(): boolean {
    return this.receivers.length > 1;
  }

  private get wanted(): boolean {
    return vscode.workspace.isTrusted && (this.awaited || setting<boolean>('baton.exports.watch'));
  }

  private arm(): void {
    const projects = workspacePaths();
    this.files.watch(this.wanted && projects.length ? exportFolders(projects) : []);
  }

  private async classify(path: string): Promise<void> {
    let landed: LandedExport | undefined;
    for (const dir of this.wanted ? workspacePaths() : []) {
      const { format, belongs, title } = await this.shell.call('classifyExport', { path }, { dir });
      if (!format) return;
      landed = { path, title, format, owner: belongs ? dir : null };
      if (belongs) break;
    }
    if (landed) this.receivers.at(-1)?.(landed);
  }
}
