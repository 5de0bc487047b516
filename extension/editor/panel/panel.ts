import * as vscode from 'vscode';
import type { Route } from '../pages/messages.js';
import { Page, type Permissions } from '../pages/page.js';
import type { Shell } from '../shell/shell.js';

const VIEW_TYPE = 'baton.panel';

/** The one Baton editor tab. Features add their tabs in webview-ui and their permissions here. */
export class Panel {
  private readonly permissions: Required<Permissions> = { operations: [], inAnyProject: [], commands: [] };
  private shown: { view: vscode.WebviewPanel; page: Page<Route> } | undefined;

  constructor(private readonly shell: Shell) {
    shell.own(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (view) => Promise.resolve(void (this.shown ? view.dispose() : this.fill(view))),
      }),
    );
  }

  allow({ operations = [], inAnyProject = [], commands = [] }: Permissions): void {
    this.permissions.operations.push(...operations);
    this.permissions.inAnyProject.push(...inAnyProject);
    this.permissions.commands.push(...commands);
  }

  open(route?: Route, { beside = false, preserveFocus = false } = {}): void {
    const viewColumn = beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    this.shown?.view.reveal(undefined, preserveFocus);
    const { page } =
      this.shown ??
      this.fill(
        vscode.window.createWebviewPanel(VIEW_TYPE, 'Baton', { viewColumn, preserveFocus }, { enableFindWidget: true }),
      );
    if (route) page.send(route);
  }

  private fill(view: vscode.WebviewPanel): NonNullable<Panel['shown']> {
    view.iconPath = vscode.Uri.joinPath(this.shell.context.extensionUri, 'media', 'icon.png');
    view.onDidDispose(() => (this.shown = undefined));
    const page = new Page<Route>(this.shell, view, { name: 'panel', title: 'Baton', ...this.permissions });
    return (this.shown = { view, page });
  }
}
