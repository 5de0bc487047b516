import type * as vscode from 'vscode';
import { registerConnect } from './connect/index.js';
import { registerLink } from './link/index.js';
import { registerPanel } from './panel/index.js';
import { Panel } from './panel/panel.js';
import { registerRecords } from './records/index.js';
import { registerRubric } from './rubric/index.js';
import { Shell } from './shell/shell.js';
import { registerWhy } from './why/index.js';

const FEATURES = [registerPanel, registerRecords, registerWhy, registerRubric, registerLink, registerConnect];

export function activate(context: vscode.ExtensionContext): void {
  const shell = new Shell(context);
  const editor = { shell, panel: new Panel(shell) };
  for (const register of FEATURES) register(editor);
}
