import type { ExportWatcher } from './exports/watcher.js';
import type { Consent } from './history/consent.js';
import type { Follower } from './history/follower.js';
import type { Panel } from './panel/panel.js';
import type { Shell } from './shell/shell.js';

/** What each feature gets when the extension activates. A feature only registers: it awaits nothing. */
export interface Editor {
  shell: Shell;
  panel: Panel;
  consent: Consent;
  follower: Follower;
  exportWatcher: ExportWatcher;
}
