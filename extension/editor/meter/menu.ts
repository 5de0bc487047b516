import * as vscode from 'vscode';
import { shortTitle } from '../../core/text/display.js';
import type { Editor } from '../feature.js';
import { withoutIcons } from '../shell/inert.js';
import type { Shell } from '../shell/shell.js';
import { othersAtWork } from './status-item.js';
import { longReading } from './wording.js';

type Entry = vscode.QuickPickItem & { command?: [string, ...unknown[]] };

const separator = (label: string): Entry => ({ label, kind: vscode.QuickPickItemKind.Separator });

export async function showMenu({ follower, consent }: Editor): Promise<void> {
  const sessions = [...follower.sessions.slice(0, 1), ...othersAtWork(follower.sessions)];
  const find: Entry = {
    label: '$(history) Find My History',
    description: 'follow the agents’ logs, with no export',
    command: ['baton.findHistory'],
  };
  const entries: Entry[] = [
    { label: '$(arrow-swap) Reincarnate', description: 'hand over to a fresh chat', command: ['baton.reincarnate'] },
    { label: '$(checklist) Draft a Compaction Rubric', description: 'stay in this chat', command: ['baton.rubric'] },
    { label: '$(export) Share by Link…', description: 'hand over to another person', command: ['baton.share'] },
    { label: '$(search) Search History', command: ['baton.search'] },
    { label: '$(plug) Connect an Agent', description: 'let it use this history', command: ['baton.connect'] },
    ...(consent.given('logs') ? [] : [find]),
    separator('sessions'),
    ...sessions.map((live): Entry => ({
      label: `$(comment-discussion) ${withoutIcons(shortTitle(live.title))}`,
      description: longReading(live),
      command: ['baton.openSession', live.session],
    })),
    separator('meter'),
    { label: '$(symbol-ruler) Set Context Window…', command: ['baton.setContextWindow'] },
    { label: '$(gear) Settings', command: ['workbench.action.openSettings', '@ext:baton.baton'] },
  ];
  // Otherwise the focus returns to the meter, whose tooltip then covers the chosen action's notification.
  await vscode.commands.executeCommand('workbench.statusBar.clearFocus');
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  const chosen = await vscode.window.showQuickPick(entries, { title: 'Baton', placeHolder: 'Choose an action' });
  if (chosen?.command) await vscode.commands.executeCommand(...chosen.command);
}

export async function setContextWindow(shell: Shell): Promise<void> {
  const choices = [
    { label: 'Automatic', description: 'from the log or the model’s name', value: 'none' },
    { label: '200,000 tokens', value: '200000' },
    { label: '1,000,000 tokens', value: '1000000' },
    { label: 'Another size…', value: undefined },
  ];
  const chosen = await vscode.window.showQuickPick(choices, { title: 'Context Window' });
  if (!chosen) return;
  const value = chosen.value ?? (await vscode.window.showInputBox({ prompt: 'The model’s context window, in tokens' }));
  if (value) await shell.call('configSet', { key: 'contextWindow', value: value.replace(/[,\s]/g, '') });
}
