// CPU time to mine a 10 MB transcript, from a cold start. Usage: node test/bench/mining.bench.mjs
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const BYTES = 10_000_000;
const LIMIT_SECONDS = 1;

async function loadCore() {
  const folder = mkdtempSync(join(tmpdir(), 'baton-bench-'));
  const outfile = join(folder, 'core.mjs');
  const contents = `
    export { mine } from './mining/mine.ts';
    export { composeBriefing } from './handoff/briefing.ts';
    export { SessionBuilder, excerpt } from './transcript/session-builder.ts';`;
  const resolveDir = resolve(import.meta.dirname, '../../extension/core');
  await build({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', outfile, logLevel: 'error' });
  try {
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (choices) => choices[below(choices.length)];
const syllable = () => pick([...'bdfgklmnprstvz']) + pick([...'aeiou']);
const vocabulary = Array.from({ length: 8000 }, () => syllable() + syllable() + syllable());
const word = () => vocabulary[below(1 + below(vocabulary.length))];
const words = (count) => Array.from({ length: count }, word).join(' ');
const file = () => `src/${word()}/${word()}.ts`;

const PROMPTS = [
  () => `Please add ${words(5)} to ${file()}. Never touch the ${words(2)}.`,
  () => `It still fails with the same error:\nTypeError: ${words(6)}\n    at ${file()}:12:4`,
  () => `为什么 ${word()} 还是不能用？不要改动 ${word()} 的逻辑。`,
];
const PARAGRAPHS = [
  () => `Let me check the ${words(3)} in \`${file()}\`.`,
  () => `The root cause is that \`${word()}()\` calls the ${words(4)} before the ${words(3)}. This breaks ${words(2)}.`,
  () =>
    `I used a ${words(2)} instead of the ${words(2)}, because **${words(2)}** is slow in [it](file:///app/${file()}).`,
  () => `## What changed\n${Array.from({ length: 4 }, () => `- Added ${words(7)} to \`${file()}\``).join('\n')}`,
  () => `Run it with:\n\n\`\`\`sh\nnpm run ${word()} -- ${word()}\n\`\`\``,
];

/** `proseShare` of the bytes are prompts and replies; the rest is what tools printed and wrote. */
function generate({ SessionBuilder, excerpt }, proseShare) {
  const builder = new SessionBuilder('claude-code-log');
  let [prose, tools] = [0, 0];
  const counted = (text) => ((prose += Buffer.byteLength(text)), text);
  while (prose + tools < BYTES) {
    builder.prompt(counted(pick(PROMPTS)()));
    for (let step = 0; step < 12; step++) {
      builder.say(counted(pick(PARAGRAPHS)()));
      if (step > 7 || tools >= (prose / proseShare) * (1 - proseShare)) continue;
      const [output, written] = [words(200), words(60)];
      builder.command({ command: `npm test -- ${word()}`, status: pick(['ok', 'failed']), output: excerpt(output) });
      builder.edit({ path: file(), certain: true, written, replaced: word() });
      tools += output.length + written.length;
    }
  }
  return { ...builder.session, id: 'bench', source: 'bench', updatedAt: '' };
}

async function settle() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  await setTimeout(300);
}

function cpuSeconds(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, result];
}

for (const [name, proseShare] of [
  ['agent log, 15% prose', 0.15],
  ['export, all prose', 1],
]) {
  const core = await loadCore();
  // As it comes from disk, and with the generator's garbage gone.
  const session = JSON.parse(JSON.stringify(generate(core, proseShare)));
  await settle();
  const [mining, items] = cpuSeconds(() => core.mine(session));
  const [briefing] = cpuSeconds(() => core.composeBriefing({ session, items, budget: 4000 }));
  const verdict = mining < LIMIT_SECONDS ? 'within' : 'OVER';
  console.log(
    `10 MB ${name}, ${session.turns.length} turns: mining ${mining.toFixed(2)} s of CPU (${verdict} ${LIMIT_SECONDS} s), briefing ${briefing.toFixed(2)} s`,
  );
  if (mining >= LIMIT_SECONDS) process.exitCode = 1;
}
