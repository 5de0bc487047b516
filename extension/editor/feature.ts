import type { Panel } from './panel/panel.js';
import type { Shell } from './shell/shell.js';

/** What each feature gets when the extension activates. A feature only registers: it starts no work and awaits nothing. */
export interface Editor {
  shell: Shell;
  panel: Panel;
}
