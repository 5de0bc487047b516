import type * as vscode from 'vscode';
import { registerCare } from './care/index.js';
import { registerConnect } from './connect/index.js';
import { registerExports } from './exports/index.js';
import { ExportWatcher } from './exports/watcher.js';
import { Consent } from './history/consent.js';
import { Follower } from './history/follower.js';
import { registerHistory } from './history/index.js';
import { registerLink } from './link/index.js';
import { registerMeter } from './meter/index.js';
import { registerPanel } from './panel/index.js';
import { Panel } from './panel/panel.js';
import { registerRecords } from './records/index.js';
import { registerReincarnate } from './reincarnate/index.js';
import { registerRubric } from './rubric/index.js';
import { Shell } from './shell/shell.js';
import { registerSidebar } from './sidebar/index.js';
import { registerWelcome } from './welcome/index.js';
import { registerWhy } from './why/index.js';

const FEATURES = [
  registerReincarnate,
  registerHistory,
  registerExports,
  registerMeter,
  registerSidebar,
  registerPanel,
  registerRecords,
  registerWhy,
  registerRubric,
  registerLink,
  registerConnect,
  registerCare,
  registerWelcome,
];

export function activate(context: vscode.ExtensionContext): void {
  const shell = new Shell(context);
  const consent = new Consent(shell);
  const editor = {
    shell,
    consent,
    panel: new Panel(shell),
    follower: new Follower(shell, consent),
    exportWatcher: shell.own(new ExportWatcher(shell)),
  };
  for (const register of FEATURES) register(editor);
}
