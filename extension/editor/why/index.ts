import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal.js';
import { changeKey } from '../../core/why/labels.js';
import type { Editor } from '../feature.js';
import { onSettingsChange } from '../shell/settings.js';
import { AnnotationSource, locate } from './annotations.js';
import { Badges } from './badges.js';
import { provideHover } from './hover.js';
import { provideLenses } from './lens.js';

const FILES = { scheme: 'file' };

export function registerWhy({ shell, panel }: Editor): void {
  const source = new AnnotationSource(shell);
  const badges = new Badges(shell);
  const lensesChanged = shell.own(new vscode.EventEmitter<void>());
  shell.own(
    vscode.Disposable.from(
      vscode.languages.registerCodeLensProvider(FILES, {
        onDidChangeCodeLenses: lensesChanged.event,
        provideCodeLenses: (document) => provideLenses(source, document),
      }),
      // A wildcard ranks below a language's own hover, which so stays on top.
      vscode.languages.registerHoverProvider('*', {
        provideHover: (document, position) => provideHover(source, document, position),
      }),
      vscode.window.registerFileDecorationProvider(badges),
      vscode.workspace.onDidRenameFiles(() => badges.refreshSoon()),
      shell.onDidChange(() => {
        lensesChanged.fire();
        badges.refreshSoon();
      }),
      onSettingsChange('baton.why', () => {
        lensesChanged.fire();
        badges.redraw();
      }),
    ),
  );

  /** The change that wrote the line at the cursor. */
  async function changeAtCursor(uri: vscode.Uri): Promise<string | undefined> {
    const editor = vscode.window.activeTextEditor;
    const annotations =
      editor?.document.uri.toString() === uri.toString() ? await source.of(editor.document) : undefined;
    const claim = editor && annotations?.claims[editor.selection.active.line];
    const edit = claim && annotations?.edits[claim.edit];
    return edit ? changeKey(edit) : undefined;
  }

  // A hover's link gives the file as text, and the Explorer's menu gives its selection as a second argument.
  shell.command('baton.why', async (target?: vscode.Uri | string, chosen?: unknown) => {
    const uri =
      typeof target === 'string' ? vscode.Uri.parse(target) : (target ?? vscode.window.activeTextEditor?.document.uri);
    const place = uri && locate(uri);
    if (!place) throw new Refusal('no_file', 'No file of this project is open. Open one, then ask why it was changed.');
    shell.folder.prefer(uri);
    const change = typeof chosen === 'string' ? chosen : await changeAtCursor(uri);
    panel.open({ tab: 'why', params: { file: place.file, change } }, { beside: true });
  });
  panel.allow({ operations: ['whyTimeline'] });
}
