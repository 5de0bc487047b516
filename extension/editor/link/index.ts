import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { LinkKeys } from './keys.js';
import { registerReceiving } from './receiving.js';
import { registerSharing } from './sharing.js';
import { watchStaged } from './waiting.js';

export function registerLink(editor: Editor): void {
  const { shell, panel } = editor;
  const keys = new LinkKeys(shell.context.secrets);
  const urlOf = async (link: string): Promise<string> =>
    (await shell.call('linksUrl', { link, secrets: await keys.of(link) })).url;
  const confirmed = async (message: string, detail: string, button: string): Promise<boolean> =>
    (await vscode.window.showWarningMessage(message, { modal: true, detail }, button)) === button;

  registerSharing(editor, keys);
  registerReceiving(editor, keys);
  watchStaged(editor);
  shell.command('baton.links', () => panel.open({ tab: 'links' }));

  shell.command('baton.links.copy', async (id: string) => {
    await vscode.env.clipboard.writeText(await urlOf(id));
    shell.tell('Link copied.');
  });

  // As a string: a Uri would percent-encode the = in the fragment.
  shell.command('baton.links.browse', async (id: string) => {
    await vscode.commands.executeCommand('vscode.open', await urlOf(id));
  });

  shell.command('baton.links.revoke', async (id: string) => {
    const detail = 'Every version is deleted from the server, for everyone. Copies that were already made remain.';
    if (!(await confirmed('Revoke this link?', detail, 'Revoke'))) return;
    await shell.call('linksRevoke', { link: id, secrets: await keys.of(id) });
    await keys.drop(id);
  });

  shell.command('baton.links.remove', async (name: string) => {
    const detail = 'Accepted records stay. Changes that you have not accepted are dropped from this project.';
    if (!(await confirmed('Remove this from the list?', detail, 'Remove'))) return;
    const { links } = await shell.call('linksList', {});
    const secrets = await keys.of(...links.map(({ id }) => id));
    const { id, keyDropped } = await shell.call('linksRemove', { link: name, secrets });
    if (keyDropped) await keys.drop(id);
  });

  // Approving and lowering the gate have no command, because an agent in the editor can run commands.
  panel.allow({
    operations: ['linksList', 'approveStaged', 'declineStaged', 'setApproval'],
    commands: ['baton.links.copy', 'baton.links.browse', 'baton.links.revoke', 'baton.links.remove'],
  });
}
