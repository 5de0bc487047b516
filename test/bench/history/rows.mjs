// One function for each speed target. Each prints its figure beside a baseline taken in the same run.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createLog, generateExport } from './generate.mjs';
import { BATON, compare, here, median, percentile, row, scratchProject } from './measure.mjs';
import { createWriter } from './words.mjs';

const ROUNDS = 9;
const MEMORY_MB = 300;
const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

/** Returns the CPU time for each megabyte. */
export function importRows(project, logs, history, scratch) {
  const { cpuMs, wallMs, peakMb, stdout } = project.baton(['import', logs, '--json']);
  if (JSON.parse(stdout).sessions !== history.files)
    throw new Error(`Not every log was imported: ${stdout.slice(0, 500)}`);
  const engram = join(project.root, 'history', 'session_engram.db');
  const { parse, insert } = JSON.parse(
    execFileSync('python3', [here('baseline.py'), logs, engram, join(scratch, 'native.db')]),
  );
  const ratio = cpuMs / 1000 / (parse + insert);
  const baseline = `${seconds(parse * 1000)} to parse + ${seconds(insert * 1000)} to insert`;
  row(
    'import, CPU',
    `${seconds(cpuMs)} (${seconds(wallMs)} wall), ${ratio.toFixed(2)}× Python's ${baseline}`,
    'at most 2×',
    ratio <= 2,
  );
  row('import, memory', `${peakMb.toFixed(0)} MB`, `under ${MEMORY_MB} MB`, peakMb < MEMORY_MB);
  return cpuMs / (history.bytes / 1e6);
}

export async function searchRows({ root, env }, logs, { queries }) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BATON, 'mcp'], cwd: root, env }));
  const time = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  async function search(query) {
    const result = await client.callTool({ name: 'search_history', arguments: { query } });
    if (result.isError) throw new Error(`Searching for ${query} failed: ${result.content[0].text}`);
  }
  // Other queries warm it, so that no measured answer can come from a cache of answers.
  for (const query of queries.slice(0, 12)) await search(query);
  const times = [];
  for (const query of queries.slice(12)) times.push(await time(() => search(query)));
  await client.close();
  const greps = [];
  for (const query of queries.slice(12, 18)) {
    greps.push(await time(() => spawnSync('grep', ['-rciF', '--', query.replaceAll('"', ''), logs], { env })));
  }
  const gain = median(greps) / median(times);
  row(
    'warm search, median',
    `${ms(median(times))}, ${gain.toFixed(1)}× faster than grep's ${ms(median(greps))}`,
    'at least 5×',
    gain >= 5,
  );
  row('warm search, p95', ms(percentile(times, 0.95)), 'under 100 ms', percentile(times, 0.95) < 100);
}

export function startRows(project, scratch) {
  function against(name, most, run) {
    const [own, bare] = compare(ROUNDS, run, () => project.node(['-e', '0']));
    const ratio = own.wallMs / bare.wallMs;
    const cpu = `CPU ${(own.cpuMs / bare.cpuMs).toFixed(1)}×`;
    row(
      name,
      `${ms(own.wallMs)}, ${ratio.toFixed(1)}× the ${ms(bare.wallMs)} of \`node -e 0\` (${cpu})`,
      `at most ${most}×`,
      ratio <= most,
    );
  }
  against('Reincarnate on a new 1 MB export', 8, (round) => {
    const path = join(scratch, `export ${round}.md`);
    writeFileSync(path, generateExport(round + 2, 1e6));
    return project.baton(['reincarnate', 'Finish the importer', '--from', path]);
  });
  against('resume', 3, () => project.baton(['resume']));
  const event = JSON.stringify({
    session_id: 'new',
    cwd: project.root,
    hook_event_name: 'SessionStart',
    source: 'startup',
  });
  against('session-start hook', 3, () => {
    const run = project.baton(['hook', 'claude-code', 'session-start'], event);
    if (!run.stdout.trim()) throw new Error('The hook said nothing, so it measured nothing.');
    return run;
  });
}

export function growthRows(scratch, largeBytes) {
  const [large, small] = [largeBytes, 1e6].map((bytes, at) => {
    const project = scratchProject(join(scratch, `growing-${at}`));
    const path = join(scratch, `growing-${at}.jsonl`);
    const log = createLog(createWriter(at + 20), { path, id: 'growing', cwd: project.root });
    log.growTo(bytes);
    const { peakMb } = project.baton(['import', path]);
    function addExchange() {
      log.grow();
      const run = project.baton(['import', path, '--json']);
      if (JSON.parse(run.stdout).turns !== 2) throw new Error(`The new turns were not imported: ${run.stdout}`);
      return run;
    }
    return { peakMb, addExchange };
  });
  const size = `${Math.round(largeBytes / 1e6)} MB`;
  row(
    `import of one ${size} log, memory`,
    `${large.peakMb.toFixed(0)} MB`,
    `under ${MEMORY_MB} MB`,
    large.peakMb < MEMORY_MB,
  );
  const [inLarge, inSmall] = compare(ROUNDS, large.addExchange, small.addExchange);
  const ratio = inLarge.cpuMs / inSmall.cpuMs;
  row(
    `one new turn in a ${size} log, CPU`,
    `${ms(inLarge.cpuMs)}, ${ratio.toFixed(2)}× the ${ms(inSmall.cpuMs)} in a 1 MB log`,
    'the same, taken as within 1.25×',
    ratio <= 1.25,
  );
}
