// `npm start`: builds Baton, runs Reincarnate on the sample chat, packs the extension, and opens it on that sample.
// All of it stays in .cache/demo, so neither your own history nor your editor's settings are touched.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled, findOnPath, heading, node, ROOT, run } from './steps.mjs';

const EDITORS = ['code', 'agy-ide', 'antigravity', 'cursor', 'codium', 'code-insiders', 'windsurf'];
const demo = join(ROOT, '.cache', 'demo');
process.env.BATON_HOME = join(demo, 'data');

ensureInstalled();
heading('Building');
node('scripts/build.mjs');

heading('Reincarnate, on the sample chat');
rmSync(process.env.BATON_HOME, { recursive: true, force: true });
const sample = JSON.parse(run(process.execPath, ['dist/baton.cjs', 'sample', '--json'], { stdio: 'pipe' }));
node(
  'dist/baton.cjs',
  'reincarnate',
  'Make refunds idempotent too.',
  '--from',
  sample.transcript,
  '--dir',
  sample.folder,
);
heading('The briefing that the next agent reads');
console.log(readFileSync(join(sample.folder, 'continuity', 'BRIEFING.md'), 'utf8'));

heading('Packing the extension');
node('scripts/package.mjs');
const vsix = join(
  ROOT,
  readdirSync(ROOT).find((name) => name.endsWith('.vsix')),
);

// code-server runs until it is stopped, so it is started only for a person at a terminal.
const editor = findOnPath(process.stdout.isTTY ? [...EDITORS, 'code-server'] : EDITORS);
if (editor) {
  heading(`Opening the sample in ${editor}, with a profile of its own`);
  const profile = ['--user-data-dir', join(demo, 'profile'), '--extensions-dir', join(demo, 'extensions')];
  run(editor, [...profile, '--install-extension', vsix, '--force']);
  run(editor, [...profile, sample.folder]);
} else {
  console.log(`\nNo editor is on the PATH, so the sample was not opened. It is in ${sample.folder}`);
}
console.log(`To install Baton in your own editor, run "Extensions: Install from VSIX…" and choose ${vsix}`);
