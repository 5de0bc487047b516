import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BATON = here('../../../dist/baton.cjs');

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

/** A repository with a home folder of its own, and ways to measure Node and Baton in it. */
export function scratchProject(folder) {
  const [root, home] = ['project', 'home'].map((name) => join(folder, name));
  for (const each of [root, home]) mkdirSync(each, { recursive: true });
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, LC_ALL: 'C.UTF-8' };
  execFileSync('git', ['init', '-q'], { cwd: root, env });
  function node(args, input = '') {
    const start = performance.now();
    const options = { cwd: root, env, input, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: Array(4).fill('pipe') };
    const done = spawnSync(process.execPath, ['--require', here('usage.cjs'), ...args], options);
    if (done.status !== 0) throw new Error(`${args.join(' ')} failed:\n${done.stdout}${done.stderr}`);
    return { wallMs: performance.now() - start, ...JSON.parse(done.output[3]), stdout: done.stdout };
  }
  return { root, env, node, baton: (args, input) => node([BATON, ...args], input) };
}

/** Runs two things in turn, so that a busy machine slows both alike, and gives the medians after a round to warm up. */
export function compare(rounds, subject, baseline) {
  const runs = Array.from({ length: rounds + 1 }, (_, round) => [subject(round), baseline(round)]).slice(1);
  return [0, 1].map((side) => ({
    wallMs: median(runs.map((run) => run[side].wallMs)),
    cpuMs: median(runs.map((run) => run[side].cpuMs)),
  }));
}

export function row(name, measured, target, isMet) {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${name}: ${measured} (target: ${target})`);
}
