// Measures the speed targets on a generated history, then runs every *.bench.mjs beside this file.
// Usage: npm run bench -- [--size 100MB] [--size 1GB] [--only import,search,start,growth,others] [--keep]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { generateHistory } from './history/generate.mjs';
import { here, row, scratchProject } from './history/measure.mjs';
import { growthRows, importRows, searchRows, startRows } from './history/rows.mjs';

const { values } = parseArgs({
  options: {
    size: { type: 'string', multiple: true, default: ['100MB', '1GB'] },
    only: { type: 'string', default: 'import,search,start,growth,others' },
    keep: { type: 'boolean', default: false },
  },
});
const wanted = new Set(values.only.split(','));
const sizes = values.size.map((size) => parseFloat(size) * (/gb?$/i.test(size) ? 1e9 : 1e6));
if (!sizes.every((bytes) => bytes > 0)) throw new Error('Give a size such as --size 100MB or --size 1GB.');

function runScript(path) {
  if (spawnSync(process.execPath, [path], { stdio: 'inherit', cwd: here('../../..') }).status !== 0)
    process.exitCode = 1;
}

runScript(here('../../../scripts/build.mjs'));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'baton-bench-')));
try {
  const costs = [];
  for (const bytes of ['import', 'search', 'start'].some((part) => wanted.has(part)) ? sizes : []) {
    const folder = join(scratch, String(bytes));
    const project = scratchProject(folder);
    const logs = join(folder, 'logs');
    const history = generateHistory(logs, bytes, project.root);
    console.log(`\n${Math.round(history.bytes / 1e6)} MB in ${history.files} logs`);
    costs.push(importRows(project, logs, history, folder));
    if (wanted.has('search')) await searchRows(project, logs, history);
    if (wanted.has('start')) startRows(project, folder);
  }
  console.log();
  if (costs.length > 1) {
    const each = costs.map((cost) => `${cost.toFixed(0)} ms`).join(' and ');
    row('import, CPU for each MB', each, 'linear, taken as within 1.25×', costs.at(-1) <= costs[0] * 1.25);
  }
  if (wanted.has('growth')) growthRows(scratch, Math.min(100e6, Math.max(...sizes)));
} finally {
  if (values.keep) console.log(`Kept ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true });
}

for (const name of wanted.has('others') ? readdirSync(here('..')).sort() : []) {
  if (!name.endsWith('.bench.mjs')) continue;
  console.log(`\n${name}`);
  runScript(here(`../${name}`));
}
