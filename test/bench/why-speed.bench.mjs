// CPU time to find the edit behind every line of a 5,000-line file, as the editor asks after a pause in typing.
// Usage: node test/bench/why-speed.bench.mjs
import { claudeLog, scratchProject } from './why/product.mjs';

const LIMIT_MS = 50;
const FUNCTIONS = 500;
const SESSIONS = 20;
const EDITS_IN_SESSION = 15;
const OTHER_SESSIONS = 300;

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const syllable = () => 'bdfgklmnprstvz'[below(14)] + 'aeiou'[below(5)];
const vocabulary = Array.from({ length: 2000 }, () => syllable() + syllable() + syllable());
const word = () => vocabulary[below(1 + below(vocabulary.length))];
const statement = () => `  const ${word()} = await ${word()}.${word()}(options, '${word()}', ${below(100)});`;
const body = (n) => [
  `export async function ${word()}${n}(options) {`,
  ...Array.from({ length: 3 }, statement),
  '  if (!options.enabled) {',
  `    throw new Error('${word()} ${word()} failed');`,
  '  }',
  '  return options.value;',
  '}',
  '',
];

const project = scratchProject();
const lines = Array.from({ length: FUNCTIONS }, (_, n) => body(n)).flat();
const talk = () => [
  { user: `Rework the ${word()} ${word()} step.` },
  { agent: `It uses ${word()} now, because ${word()} was slow.` },
];
let logs = 0;
const add = (steps) => {
  const start = new Date(Date.UTC(2026, 0, 1, ++logs)).toISOString();
  return project.add(project.write(`logs/${logs}.jsonl`, claudeLog(steps, { id: `log-${logs}`, start })));
};
await add([...talk(), { edit: 'src/big.js', to: lines.join('\n') }]);
for (let session = 0; session < SESSIONS; session++) {
  await add(
    Array.from({ length: EDITS_IN_SESSION }, () => {
      const at = below(FUNCTIONS) * 10;
      const from = lines.slice(at, at + 4).join('\n');
      lines[at + 2] = statement();
      return [...talk(), { edit: 'src/big.js', from, to: lines.slice(at, at + 4).join('\n') }];
    }).flat(),
  );
}
for (let other = 0; other < OTHER_SESSIONS; other++) {
  await add([...talk(), ...Array.from({ length: 5 }, () => ({ edit: `src/${word()}.js`, to: body(0).join('\n') }))]);
}
project.write('src/big.js', lines.join('\n'));

async function timed(name, input) {
  const before = process.cpuUsage();
  const output = await project.ask(name, input);
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, output };
}

const first = await timed('whyLines', { file: 'src/big.js', text: lines.join('\n') });
const times = [];
for (let key = 0; key < 60; key++) {
  lines[2500] += 'x';
  times.push((await timed('whyLines', { file: 'src/big.js', text: lines.join('\n') })).ms);
}
times.sort((a, b) => a - b);
const [median, slow] = [times[30], times[56]];

// All that the extension host does is to send the text and take the answer.
const [question, answer] = [{ text: lines.join('\n') }, JSON.stringify(first.output)];
const started = process.cpuUsage();
JSON.stringify(question);
JSON.parse(answer);
const hostMs = process.cpuUsage(started).user / 1000;

const claimed = first.output.claims.filter(Boolean).length;
console.log(`${lines.length} lines (${claimed} claimed), ${1 + SESSIONS * EDITS_IN_SESSION} edits, ${logs} sessions`);
console.log(`first question, which lists every session's files: ${first.ms.toFixed(0)} ms of CPU in the worker`);
console.log(
  `after a keystroke: median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms of CPU in the worker (${median < LIMIT_MS ? 'within' : 'OVER'} ${LIMIT_MS} ms)`,
);
console.log(`encoding the question and decoding the answer in the extension host: ${hostMs.toFixed(1)} ms`);
if (median >= LIMIT_MS || claimed < lines.length / 2) process.exitCode = 1;
