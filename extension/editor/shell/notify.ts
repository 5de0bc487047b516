import * as vscode from 'vscode';
import type { Refusal } from '../../core/refusal.js';
import { fixFor } from './fixes.js';
import { withoutLinks } from './inert.js';

/** Button titles, each with what it does. */
export type Actions = Record<string, () => unknown>;

const SHOW = {
  info: 'showInformationMessage',
  warning: 'showWarningMessage',
  error: 'showErrorMessage',
} as const;

/** Resolves when the notification is closed or its chosen action has run, which may be never. */
export async function notify(level: keyof typeof SHOW, message: string, actions: Actions = {}): Promise<void> {
  const chosen = await vscode.window[SHOW[level]](withoutLinks(message), ...Object.keys(actions));
  if (chosen) await actions[chosen]?.();
}

export function showRefusal({ reason, message }: Refusal): Promise<void> {
  const fix = fixFor(reason);
  const actions = fix && { [fix.title]: () => vscode.commands.executeCommand(fix.command, ...(fix.args ?? [])) };
  return notify('error', message, actions);
}
