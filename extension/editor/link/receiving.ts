// Fetches what came back, and takes up links and files from others.
import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import type { LinkKeys } from './keys.js';
import { HANDOFF_FILES } from './sharing.js';

export function registerReceiving({ shell, panel }: Editor, keys: LinkKeys): void {
  const busy = <Result>(work: Promise<Result>): Thenable<Result> =>
    vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Checking links' }, () => work);

  shell.command('baton.links.check', async () => {
    const { links } = await shell.call('linksList', {});
    const secrets = await keys.of(...links.map(({ id }) => id));
    await busy(shell.call('linksCheck', { secrets }));
  });

  async function takeUp(link: string | undefined): Promise<void> {
    if (!link) return;
    const { id, key } = await busy(shell.call('linksFollow', { link }));
    if (key) await keys.keep(id, { key });
    panel.open({ tab: 'links' });
  }

  shell.command('baton.openLink', async () => {
    const prompt = 'Paste the whole link. Baton asks the server that it names.';
    await takeUp(await vscode.window.showInputBox({ title: 'Open Link', prompt, ignoreFocusOut: true }));
  });

  shell.command('baton.openHandoffFile', async () => {
    const files = await vscode.window.showOpenDialog({ title: 'Open Handoff File', filters: HANDOFF_FILES });
    await takeUp(files?.[0]?.fsPath);
  });

  panel.allow({
    operations: ['linksAccept'],
    commands: ['baton.links.check', 'baton.openLink', 'baton.openHandoffFile'],
  });
}
