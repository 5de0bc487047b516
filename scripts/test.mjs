// `npm test`: installs what is missing, then runs every check.
import { ensureInstalled, findOnPath, heading, run } from './steps.mjs';

/** The editor tests drive Chromium, and one test reads the engram with sqlite3. A person is never asked for sudo. */
function installSystemPackages() {
  const hasBrowser = process.env.BATON_CHROMIUM || findOnPath(['chromium', 'chromium-browser', 'google-chrome']);
  const missing = [...(hasBrowser ? [] : ['chromium']), ...(findOnPath(['sqlite3']) ? [] : ['sqlite3'])];
  const isRoot = process.getuid?.() === 0;
  if (!missing.length || !findOnPath(['apt-get']) || !(isRoot || process.env.CI)) return;
  heading(`Installing ${missing.join(' and ')}`);
  for (const step of [['update'], ['install', '-y', ...missing]]) {
    run(isRoot ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...step]);
  }
}

ensureInstalled();
installSystemPackages();
for (const [title, script] of [
  ['Lint', 'lint'],
  ['Types', 'types'],
  ['Import rules', 'imports'],
  ['Build', 'build'],
]) {
  heading(title);
  run('npm', ['run', '--silent', script]);
}
heading('Tests');
run('npx', ['vitest', 'run', ...process.argv.slice(2)]);
