import * as vscode from 'vscode';
import { Page } from '../pages/page.js';
import type { Shell } from '../shell/shell.js';
import type { Showing } from './messages.js';

const VIEW_TYPE = 'baton.rubric';
const TITLE = 'Compaction Rubric';

/** The one editor tab for a session's rubric and its audit. */
export class RubricView {
  private shown: { view: vscode.WebviewPanel; page: Page<Showing> } | undefined;

  constructor(private readonly shell: Shell) {
    shell.own(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (view) => Promise.resolve(void (this.shown ? view.dispose() : this.fill(view))),
      }),
    );
  }

  show(showing: Showing): void {
    this.shown?.view.reveal();
    // Kept while hidden, so that a look at an item's turns does not cost the undo history.
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    const { page } =
      this.shown ?? this.fill(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, vscode.ViewColumn.Active, options));
    page.send(showing);
  }

  private fill(view: vscode.WebviewPanel): NonNullable<RubricView['shown']> {
    view.iconPath = vscode.Uri.joinPath(this.shell.context.extensionUri, 'media', 'icon.png');
    view.onDidDispose(() => (this.shown = undefined));
    const page = new Page<Showing>(this.shell, view, {
      name: 'rubric',
      title: TITLE,
      operations: ['rubricOpen', 'rubricSave', 'rubricConfirm', 'storedAudit'],
      commands: ['baton.openSession', 'baton.reincarnate', 'baton.rubric'],
    });
    return (this.shown = { view, page });
  }
}
