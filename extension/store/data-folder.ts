import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** Where Baton keeps vaults, user settings and link keys. `BATON_HOME` moves it. */
export function dataFolder(env = process.env, platform = process.platform, home = homedir()): string {
  if (env.BATON_HOME) return env.BATON_HOME;
  if (platform === 'win32') return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData', 'Local'), 'Baton');
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Baton');
  return posix.join(env.XDG_DATA_HOME || posix.join(home, '.local', 'share'), 'baton');
}
