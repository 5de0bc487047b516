// `npm test`: installs what is missing, then runs every check.
import { ensureInstalled, heading, run } from './steps.mjs';

ensureInstalled();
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
