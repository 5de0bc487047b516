import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { Page } from '../pages/page.js';
import { setContext } from '../shell/context-keys.js';
import type { FromSidebar, ToSidebar } from './messages.js';

const VIEW = 'baton.history';
const LONGEST_QUERY = 200;

export function registerSidebar({ shell }: Editor): void {
  let shown: Page<ToSidebar> | undefined;
  let request: ToSidebar | undefined;
  const deliver = (): void => {
    if (!shown || !request) return;
    shown.send(request);
    request = undefined;
  };

  function resolveWebviewView(view: vscode.WebviewView): void {
    const nameProject = (): void => {
      view.description = (vscode.workspace.workspaceFolders?.length ?? 0) > 1 ? shell.folder.value?.name : undefined;
    };
    const naming = shell.folder.onDidChange(nameProject);
    nameProject();
    view.onDidDispose(() => {
      naming.dispose();
      shown = undefined;
    });
    shown = new Page<ToSidebar>(shell, view, {
      name: 'sidebar',
      title: 'Baton History',
      operations: ['searchAsYouType', 'sessionTitles'],
      commands: [
        'baton.openSession',
        'baton.showSessions',
        'baton.reincarnate',
        'baton.findHistory',
        'baton.import',
        'baton.trySample',
        'baton.connect',
        'baton.rubric',
        'baton.share',
      ],
      onMessage: (body) => body === ('found' satisfies FromSidebar) && setContext('baton.searched', true),
    });
    deliver();
  }

  shell.own(vscode.window.registerWebviewViewProvider(VIEW, { resolveWebviewView }));
  shell.command('baton.search', async (query?: unknown) => {
    const editor = vscode.window.activeTextEditor;
    const selected = editor?.selection.isSingleLine ? editor.document.getText(editor.selection) : '';
    request = { query: (typeof query === 'string' ? query : selected).slice(0, LONGEST_QUERY) || undefined };
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    deliver();
  });
}
