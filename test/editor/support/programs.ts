// Finds the real programs that the editor tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { REPOSITORY } from '../../support/sandbox.js';

export const CACHE = join(REPOSITORY, '.cache');

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

function installCodeServer() {
  const prefix = join(CACHE, 'code-server');
  const program = join(prefix, 'bin/code-server');
  if (!existsSync(program) && onPath('micromamba')) {
    const args = ['create', '-y', '-q', '-r', join(CACHE, 'mamba'), '-p', prefix, '-c', 'conda-forge'];
    spawnSync('micromamba', [...args, 'code-server=4.114.0'], { stdio: 'inherit' });
  }
  return existsSync(program) ? program : undefined;
}

export const findCodeServer = () => process.env.BATON_CODE_SERVER || onPath('code-server') || installCodeServer();

export const findChromium = () =>
  process.env.BATON_CHROMIUM ||
  ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean) ||
  [chromium.executablePath(), '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(existsSync);

/** Skips the test and says why. In CI a missing editor is a failure. */
export function missing(context, what) {
  if (process.env.CI) throw new Error(`${what} CI must run the editor tests.`);
  console.warn(`Skipped "${context.task.name}": ${what}`);
  context.skip(what);
}
