import * as vscode from 'vscode';
import type { Editor } from '../feature.js';
import { registerAdding } from './adding.js';
import { ask, selectedText } from './ask.js';
import { registerChanging } from './changing.js';
import { watchRecords } from './watch.js';

export function registerRecords(editor: Editor): void {
  const { shell, panel } = editor;
  registerAdding(editor);
  registerChanging(editor);
  watchRecords(shell);

  shell.command('baton.showCheckpoints', () => panel.open({ tab: 'checkpoints' }));
  shell.command('baton.showRuledOut', () => panel.open({ tab: 'ruled-out' }));
  shell.command('baton.showMemory', () => panel.open({ tab: 'memory' }));
  shell.command('baton.showMined', () => panel.open({ tab: 'mined' }));
  shell.command('baton.resume', () => panel.open({ tab: 'resume' }));

  shell.command('baton.checkApproach', async () => {
    const approach = await ask('Check an Approach', 'What do you mean to try?', { value: selectedText() });
    if (approach) panel.open({ tab: 'ruled-out', params: { approach } });
  });

  shell.command('baton.context', async () => {
    const task = await ask('Show Context for a Task', 'The task, in a sentence', { value: selectedText() });
    if (task) panel.open({ tab: 'resume', params: { task } });
  });

  shell.command('baton.records.openFile', async (path: string) => {
    const { file } = await shell.call('recordFile', { path });
    await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(file));
  });

  panel.allow({
    // prettier-ignore
    operations: [
      'recordRows', 'recordsShow', 'recordsDiff', 'beforeYouTry', 'resume', 'context',
      'checkpoint', 'recordsAdd', 'recordsEdit', 'recordsRetire', 'recordsRestore', 'pinRecord',
      'minedConfirm', 'minedEdit', 'minedDismiss', 'minedRetire', 'minedRestore', 'minedPin',
    ],
    commands: ['baton.records.openFile', 'baton.connect'],
  });
}
