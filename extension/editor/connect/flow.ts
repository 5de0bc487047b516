import * as vscode from 'vscode';
import { counted } from '../../core/text/display.js';
import type { OutputOf } from '../../operations/catalog.js';
import { setContext } from '../shell/context-keys.js';
import type { Shell } from '../shell/shell.js';

const PREVIEW = vscode.Uri.parse('baton-connect:/Changes by Baton.diff');

interface Choice extends vscode.QuickPickItem {
  host: string;
  user: boolean;
}

/** Choose a host, see each change, agree to it. */
export class ConnectFlow {
  private previewText = '';
  private previewChanged: vscode.EventEmitter<vscode.Uri> | undefined;

  constructor(private readonly shell: Shell) {}

  async connect(): Promise<void> {
    const { hosts } = await this.shell.call('connections', {});
    const choices = (user: boolean): Choice[] =>
      hosts.map(({ id, name, levels }) => ({
        label: name,
        description: [user && 'all projects', levels.includes(user ? 'user' : 'project') && '$(check) connected']
          .filter(Boolean)
          .join('  '),
        host: id,
        user,
      }));
    const separator = (label: string): vscode.QuickPickItem => ({ label, kind: vscode.QuickPickItemKind.Separator });
    const choice = await vscode.window.showQuickPick<Choice | vscode.QuickPickItem>(
      [separator('this project'), ...choices(false), separator("the agent's user settings"), ...choices(true)],
      { title: 'Connect an Agent', placeHolder: 'Which agent gets Baton’s tools? You will see each change first.' },
    );
    if (choice && 'host' in choice && (await this.change(choice, false))) {
      setContext('baton.connected', true);
    }
  }

  async disconnect(): Promise<void> {
    const { hosts } = await this.shell.call('connections', {});
    const choices = hosts.flatMap(({ id, name, levels }) =>
      levels.map((level) => ({
        label: name,
        description: level === 'user' ? 'all projects' : '',
        host: id,
        user: level === 'user',
      })),
    );
    if (!choices.length)
      return this.shell.tell('No agent is connected here.', { 'Connect an Agent': () => this.connect() });
    const choice = await vscode.window.showQuickPick(choices, { title: 'Disconnect an Agent' });
    if (choice) await this.change(choice, true);
  }

  private async change({ host, user, label }: Choice, remove: boolean): Promise<boolean> {
    const plan = await this.shell.call('connect', { host, user, remove, preview: true });
    if (plan.changes.length) {
      const verb = remove ? 'Disconnect' : 'Connect';
      await this.showPreview(plan);
      // A picker, not a dialog, so that the preview can be scrolled while it waits.
      const agreed = await vscode.window.showQuickPick(
        [
          { label: `${verb} ${label}`, description: `changes ${counted(plan.changes.length, 'file')}` },
          { label: 'Cancel' },
        ],
        { title: `${verb} ${label}`, placeHolder: 'The changes are in the editor below.', ignoreFocusOut: true },
      );
      await closePreview();
      if (!agreed?.description) return false;
    }
    const { next, leftAlone } = await this.shell.call('connect', { host, user, remove });
    const kept = leftAlone.length ? ` Your own ${leftAlone.join(', ')} stayed as it was.` : '';
    this.shell.tell(remove ? `${label} is disconnected.` : `${label} is connected. ${next}${kept}`);
    return true;
  }

  private async showPreview({ changes }: OutputOf<'connect'>): Promise<void> {
    // The picker covers the first lines, so they hold nothing that must be read.
    const overview = `Changes by Baton\n\n\n${changes.map(({ path, action }) => `${action} ${path}\n`).join('')}`;
    const diffs = changes.map(({ path, action, diff }) => `=== ${action} ${path} ===\n${diff}\n`);
    this.previewText = [overview, ...diffs].join('\n');
    if (!this.previewChanged) {
      this.previewChanged = this.shell.own(new vscode.EventEmitter<vscode.Uri>());
      const provider = { onDidChange: this.previewChanged.event, provideTextDocumentContent: () => this.previewText };
      this.shell.own(vscode.workspace.registerTextDocumentContentProvider(PREVIEW.scheme, provider));
    }
    this.previewChanged.fire(PREVIEW);
    // A preview tab would take the place of the walkthrough, or of a file that the user was looking at.
    await vscode.window.showTextDocument(PREVIEW, { preview: false });
  }
}

async function closePreview(): Promise<void> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(
    tabs.filter(({ input }) => input instanceof vscode.TabInputText && input.uri.scheme === PREVIEW.scheme),
  );
}
