// What follows the preview: keeping a new link's key, or saving a file.
import * as vscode from 'vscode';
import type { Credentials } from '../../core/link/cipher.js';
import type { LinkState } from '../../core/link/state.js';
import type { Editor } from '../feature.js';
import type { LinkKeys } from './keys.js';

export const HANDOFF_FILES = { 'Baton handoff': ['json'] };

export function registerSharing({ shell, panel }: Editor, keys: LinkKeys): void {
  shell.command('baton.share', (session?: unknown) =>
    panel.open({ tab: 'share', params: { session: typeof session === 'string' ? session : undefined } }),
  );

  shell.command('baton.links.keep', async (credentials: Credentials, url: string) => {
    await keys.keep(credentials.id, credentials);
    await vscode.env.clipboard.writeText(url);
    shell.tell('Link created and copied. Whoever holds it can read it and add to it.');
  });

  shell.command('baton.links.saveFile', async (state: LinkState) => {
    const folder = shell.folder.value?.uri;
    const defaultUri =
      folder && vscode.Uri.joinPath(folder, `handoff-${new Date().toISOString().slice(0, 10)}.baton.json`);
    const target = await vscode.window.showSaveDialog({ title: 'Save Handoff', defaultUri, filters: HANDOFF_FILES });
    if (!target) return;
    const { file } = await shell.call('shareReviewed', { state, file: target.fsPath });
    panel.open({ tab: 'links' });
    shell.tell(`Saved ${file}. It is not encrypted. When it comes back, choose Open File.`);
  });

  panel.allow({
    operations: ['previewShare', 'shareReviewed'],
    commands: ['baton.links.keep', 'baton.links.saveFile'],
  });
}
