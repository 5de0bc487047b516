import * as vscode from 'vscode';
import type { LiveSession } from '../../core/history/live.js';
import type { Editor } from '../feature.js';
import { onSettingsChange, setting, turnOff } from '../shell/settings.js';
import type { Shell } from '../shell/shell.js';
import { setContextWindow, showMenu } from './menu.js';
import { isFilling, showSessions } from './status-item.js';
import { shortReading } from './wording.js';

const SUGGESTED = 'suggestedSessions';
const REMEMBERED_SESSIONS = 200;

export function registerMeter(editor: Editor): void {
  const { shell, follower } = editor;
  const item = shell.own(vscode.window.createStatusBarItem('meter', vscode.StatusBarAlignment.Right, 100));
  item.name = 'Baton Context Meter';
  item.command = 'baton.showMenu';
  const update = (): void => {
    showSessions(item, follower);
    const [latest] = follower.sessions;
    if (latest && isFilling(latest)) suggestOnce(shell, latest);
  };
  shell.own(follower.onDidChange(update));
  shell.own(onSettingsChange('baton.meter', update));
  shell.afterActivation(update);
  shell.command('baton.showMenu', () => showMenu(editor));
  shell.command('baton.setContextWindow', async () => {
    await setContextWindow(shell);
    follower.restart();
  });
}

function suggestOnce(shell: Shell, live: LiveSession): void {
  const { session, title } = live;
  const suggested = shell.context.globalState.get<string[]>(SUGGESTED, []);
  if (!setting<boolean>('baton.meter.suggest') || suggested.includes(session)) return;
  void shell.context.globalState.update(SUGGESTED, [session, ...suggested].slice(0, REMEMBERED_SESSIONS));
  shell.tell(`“${title}” has used ${shortReading(live)} of its context. Hand over to a fresh chat?`, {
    Reincarnate: () => vscode.commands.executeCommand('baton.reincarnate', { session, title }),
    'Don’t Suggest Again': () => turnOff('baton.meter.suggest'),
  });
}
